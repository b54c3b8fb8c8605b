use std::collections::BTreeMap;

use checks::prelude::*;
use rstest::rstest;

use crate::task::apply_transform;

type Readings = Vec<(String, i32)>;

#[rstest]
#[case::example(
    given([at("airport", [0, 3, 3]), at("hut", [-4])].concat()),
    "However the work is split up, each station gets one mean, in which all its readings weigh the same."
)]
#[case::typical(typical(readings), "")]
#[case::one_element(given(at("beach", [7])), "A quiet station leaves most sub-keys unused, and still has a mean.")]
#[case::fraction(given(at("hut", [-1, 0, -4])), "Frost counts like any reading, and the mean keeps its fraction.")]
#[case::extremes(
    given([at("hut", [i32::MAX, i32::MAX]), at("beach", [i32::MIN, i32::MIN, 1])].concat()),
    "Any i32 can be a reading, so not even a part of a station's total has to fit in one."
)]
#[case::empty_input(given([]), "No readings mean no stations to report on.")]
#[case::large_input(
    given([at("airport", [3, 96, 40].repeat(21_846)), at("hut", [5])].concat()),
    "Sub-keys get unequal shares of a hot key. That must not move its mean, or its neighbour's."
)]
#[case::generated(generated(readings), "")]
fn answer(#[case] inputs: Inputs<Readings>, #[case] why: &str) {
    kata().check(inputs, why);
}

#[rstest]
#[case::hot_airport(
    "airport",
    "The widest merge keeps everyone waiting, whichever round it is in."
)]
#[case::hot_harbour("harbour", "Tomorrow another station may be the hot one.")]
#[case::hot_anywhere("Zürich 7", "No name is special.")]
fn merges(#[case] station: &str, #[case] why: &str) {
    // One reading for each worker, so that a salt on the readings narrows the merges too.
    let budget = Budget::on_workers(100).widest_merge(25);
    kata().check_cost(at(station, 0..100), budget, why);
}

#[test]
fn readings_stay_put() {
    // Room for each worker to send an accumulator for each of 100 salts.
    let budget = Budget::on_workers(8)
        .values_crossed(1_000)
        .accumulator_size(400);
    let why = "Narrow merges are no gain if the readings themselves have to travel.";
    kata().check_cost(at("airport", 0..2_000), budget, why);
}

fn at(station: &str, readings: impl IntoIterator<Item = i32>) -> Readings {
    readings
        .into_iter()
        .map(|reading| (station.to_owned(), reading))
        .collect()
}

fn kata() -> Kata<Readings, (String, f64)> {
    Kata::transform(apply_transform, expected)
        .rounding(|readings| rounding_of(readings.iter().map(|(_, reading)| f64::from(*reading))))
}

fn readings(draw: &mut Draw) -> Readings {
    draw.list(|draw| (draw.station().to_owned(), draw.i32()))
}

fn expected(readings: Readings) -> Vec<(String, f64)> {
    let mut stations = BTreeMap::<String, (f64, f64)>::new();
    for (station, reading) in readings {
        let (sum, count) = stations.entry(station).or_default();
        *sum += f64::from(reading);
        *count += 1.0;
    }
    let mean = |(station, (sum, count))| (station, sum / count);
    stations.into_iter().map(mean).collect()
}
