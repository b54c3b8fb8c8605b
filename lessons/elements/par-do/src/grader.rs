use checks::prelude::*;
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::model::Alarm;

type Road = (Alarm, Vec<i32>);

#[rstest]
#[case::example(road(2, -15, &[9, 0]), "An order holds its word and the reading that caused it. A mild reading causes none.")]
#[case::typical(typical(any_road), "")]
#[case::both_orders(road(2, -15, &[-20]), "One reading can call for both orders, and a DoFn may emit more than once.")]
#[case::on_the_limits(road(2, -15, &[3, 2, -14, -15]), "An order is due as soon as its limit is reached, and no sooner.")]
#[case::repeats(road(2, -15, &[2, 2]), "A DoFn remembers nothing, so a repeated reading repeats its order.")]
#[case::other_settings(road(5, -3, &[4, -4]), "The same DoFn serves every road. Only its fields say where the limits are.")]
#[case::closes_before_salting(road(-5, 0, &[-1]), "Each order has its own limit, and either of them may be the lower.")]
#[case::equal_settings(road(0, 0, &[0]), "When the limits are the same, both orders are due together.")]
#[case::extremes(road(i32::MAX, i32::MIN, &[i32::MIN, i32::MAX]), "Any two i32s can be compared, even if their difference is no i32.")]
#[case::near_the_extremes(road(i32::MAX - 1, i32::MIN + 1, &[i32::MIN + 1, i32::MIN + 2, i32::MAX - 1, i32::MAX]), "One degree decides, however large the numbers are.")]
#[case::empty_input(road(2, -15, &[]), "Without an element, a DoFn is never called.")]
#[case::generated(generated(any_road), "")]
fn answer(#[case] inputs: Inputs<Road>, #[case] why: &str) {
    Kata::new(orders, expected).check(inputs, why);
}

// Apart from the others, because only a `given` list is shrunk, and known to be large.
#[test]
fn large_input() {
    const VALLEY: Alarm = Alarm {
        salt_at: 2,
        close_at: -15,
    };
    Kata::new(
        |pipeline, readings| orders(pipeline, (VALLEY, readings)),
        |readings| expected((VALLEY, readings)),
    )
    .check(
        given(-1000..19_000),
        "With limits of 2 and -15, a reading gives the same orders on any worker.",
    );
}

fn orders(pipeline: &Pipeline, (alarm, readings): Road) -> PCollection<(&'static str, i32)> {
    pipeline.apply(Create::of(readings)).apply(ParDo::of(alarm))
}

fn road(salt_at: i32, close_at: i32, readings: &[i32]) -> Inputs<Road> {
    exactly((Alarm { salt_at, close_at }, readings.to_vec()))
}

fn any_road(draw: &mut Draw) -> Road {
    let (mut salt_at, mut close_at) = (draw.i32(), draw.i32());
    if draw.is_typical() && salt_at < close_at {
        (salt_at, close_at) = (close_at, salt_at);
    }
    (Alarm { salt_at, close_at }, draw.list(Draw::i32))
}

fn expected((alarm, readings): Road) -> Vec<(&'static str, i32)> {
    let mut orders = Vec::new();
    for (order, limit) in [("salt", alarm.salt_at), ("close", alarm.close_at)] {
        let cold = readings.iter().filter(|reading| **reading <= limit);
        orders.extend(cold.map(|reading| (order, *reading)));
    }
    orders
}
