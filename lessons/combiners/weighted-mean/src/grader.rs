use checks::prelude::*;
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::task::WeightedMeanFn;

type Readings = Vec<(f64, u32)>;

#[rstest]
#[case::example(given([(10.0, 50), (22.0, 10)]), "Every minute counts the same, whichever reading or worker it belongs to.")]
#[case::typical(typical(readings), "")]
#[case::one_element(given([(7.5, 3)]), "A temperature that held all the time is its own mean.")]
#[case::repeats(given([(1.0, 5), (4.0, 5), (4.0, 5)]), "Two equal readings cover twice the time of one.")]
#[case::zero_degrees(given([(0.0, 20), (3.0, 10)]), "Time spent at 0 °C is still time.")]
#[case::negatives(given([(-8.0, 3), (2.5, 1)]), "A long frost takes the mean below zero.")]
#[case::cancelling(given([(-3.0, 2), (2.0, 3)]), "Frost and thaw can cancel out. The mean is then 0, and not missing.")]
#[case::zero_minutes(
    exactly(vec![(99.0, 0), (5.0, 10)]),
    "A reading that held for no time has no say, even when a worker sees nothing else."
)]
#[case::only_zero_minutes(given([(99.0, 0), (5.0, 0)]), "Readings that cover no time have no mean, so the result is NaN.")]
#[case::empty_input(given([]), "No readings give NaN. Any ordinary number would pass for a real temperature.")]
#[case::minutes_beyond_u32(
    given([(1.0, u32::MAX), (3.0, u32::MAX)]),
    "The minutes of each reading fit in a u32. Their total need not."
)]
#[case::minutes_beyond_i32(given([(1.0, u32::MAX), (3.0, 1)]), "Minutes can be any u32, and are never negative.")]
#[case::large_input(
    given(many(20_000)),
    "Many readings make large totals and uneven shares. Neither may move the mean."
)]
#[case::generated(generated(readings), "")]
fn answer(#[case] inputs: Inputs<Readings>, #[case] why: &str) {
    kata().check(inputs, why);
}

#[test]
fn small_accumulator() {
    kata().check_cost(
        many(2_000).collect(),
        Budget::on_workers(8).accumulator_size(400),
        "Accumulators travel between machines, so they must not grow with the number of readings.",
    );
}

#[test]
fn your_own_combiner() {
    case(|| written_by_learner_for(&WeightedMeanFn, [(4.0, 1), (9.0, 2)]));
}

#[test]
fn billions() {
    case(|| {
        check_billions(
            &WeightedMeanFn,
            [(1.0, 1), (2.0, 1), (3.0, 1), (4.0, 1), (5.0, 1)],
            (3.0, 1),
            3.0,
        )
    });
}

fn kata() -> Kata<Readings, f64> {
    Kata::transform(
        |input| input.apply(Combine::globally(WeightedMeanFn)),
        expected,
    )
    .rounding(|readings| rounding_of(readings.iter().map(|reading| reading.0)))
}

fn many(count: u32) -> impl Iterator<Item = (f64, u32)> {
    (0..count).map(|n| (f64::from(n) / 256.0 - 30.0, n % 61))
}

fn readings(draw: &mut Draw) -> Readings {
    draw.list(|draw| (draw.float(-1e12..=1e12), draw.int(0..=u32::MAX)))
}

fn expected(readings: Readings) -> Vec<f64> {
    let (mut weighted, mut weight) = (0.0, 0.0);
    for (temperature, minutes) in readings {
        weighted += temperature * f64::from(minutes);
        weight += f64::from(minutes);
    }
    vec![weighted / weight]
}
