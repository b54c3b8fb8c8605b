use std::collections::BTreeMap;

use checks::prelude::*;
use rstest::rstest;

use crate::task::apply_transform;

type Reading = (&'static str, i32);

const STATIONS: [&str; 4] = ["desert", "harbour", "pole", "hut"];

#[rstest]
#[case::example(given([("desert", 4), ("harbour", 10), ("desert", -5), ("desert", 25)]), "Each station gets one element, with the low and then the high of its own readings.")]
#[case::typical(typical(any_readings), "")]
#[case::one_element(given([("hut", 7)]), "A lone reading is both its station's low and its high.")]
#[case::all_below_zero(given([("pole", -61), ("pole", -48)]), "A high is a reading that was really taken, even where it never thaws.")]
#[case::repeats(given([("harbour", 10), ("hut", 10), ("harbour", 10)]), "Stations may repeat themselves and each other. Each still gets one element.")]
#[case::zeros(given([("hut", 0), ("hut", 3), ("pole", -3), ("pole", 0)]), "0 is a temperature like any other, and can be a low or a high.")]
#[case::extremes(given([("desert", i32::MAX), ("pole", i32::MIN), ("hut", i32::MIN), ("hut", i32::MAX)]), "Any i32 can be a reading, and comparing two of them needs no arithmetic.")]
#[case::empty_input(given([]), "Without readings there are no stations to report on.")]
#[case::large_input(
    given(readings(20_000)),
    "A station's low and high may be read by different workers."
)]
#[case::generated(generated(any_readings), "")]
fn answer(#[case] inputs: Inputs<Vec<Reading>>, #[case] why: &str) {
    Kata::transform(apply_transform, expected).check(inputs, why);
}

#[test]
fn one_pass() {
    const WORKERS: usize = 8;
    Kata::transform(apply_transform, expected).check_cost(
        readings(2_000),
        Budget::on_workers(WORKERS)
            .values_crossed(WORKERS * STATIONS.len())
            .accumulator_size(400),
        "One small accumulator for each station and worker can carry both figures, in one shuffle.",
    );
}

fn readings(count: i32) -> Vec<Reading> {
    let temperatures = (0..count).map(|n| n * 7919 % 10_007 - 5_000);
    STATIONS.into_iter().cycle().zip(temperatures).collect()
}

fn any_readings(draw: &mut Draw) -> Vec<Reading> {
    draw.list(|draw| (draw.station(), draw.i32()))
}

fn expected(readings: Vec<Reading>) -> Vec<(&'static str, (i32, i32))> {
    let mut ranges = BTreeMap::new();
    for (station, reading) in readings {
        let (low, high) = ranges.entry(station).or_insert((reading, reading));
        *low = reading.min(*low);
        *high = reading.max(*high);
    }
    ranges.into_iter().collect()
}
