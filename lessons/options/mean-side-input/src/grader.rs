use checks::prelude::*;
use rstest::rstest;

use crate::task::apply_transform;

type Readings = Vec<(String, i32)>;

#[rstest]
#[case::example(
    from(&[("hut", 1), ("hut", 2), ("beach", 9)]),
    "Each reading keeps its station, and is measured against the one mean of the whole network."
)]
#[case::typical(typical(readings), "")]
#[case::one_element(from(&[("hut", 7)]), "A lone reading is the mean, and an anomaly of 0.0 is still reported.")]
#[case::fraction(from(&[("hut", 1), ("beach", 2)]), "The mean of whole numbers can have a fraction, and so can an anomaly.")]
#[case::repeats_and_zeros(
    from(&[("hut", 0), ("hut", 0), ("beach", -3)]),
    "Zeros, repeats and frost all move the mean, and each gets an anomaly of its own."
)]
#[case::extremes(
    from(&[("hut", i32::MIN), ("beach", i32::MAX), ("beach", i32::MAX), ("beach", i32::MAX)]),
    "Neither the total of the readings nor an anomaly has to fit in an i32."
)]
#[case::empty_input(from(&[]), "There is one anomaly for each reading, so no readings give none.")]
#[case::large_input(
    given(network(17_000)),
    "Every worker must use the same mean, however the readings are shared out."
)]
#[case::generated(generated(readings), "")]
fn answer(#[case] inputs: Inputs<Readings>, #[case] why: &str) {
    kata().check(inputs, why);
}

#[test]
fn readings_stay_put() {
    kata().check_cost(
        network(2_000),
        Budget::on_workers(8)
            .values_crossed(100)
            .accumulator_size(400),
        "The workers need to share the mean, not the readings.",
    );
}

const STATIONS: [&str; 3] = ["hut", "beach", "airport"];

fn from(readings: &[(&str, i32)]) -> Inputs<Readings> {
    given(
        readings
            .iter()
            .map(|&(station, reading)| (station.to_owned(), reading)),
    )
}

fn network(count: i32) -> Readings {
    let stations = STATIONS.map(String::from).into_iter().cycle();
    stations.zip(-100..count - 100).collect()
}

fn kata() -> Kata<Readings, (String, f64)> {
    // An anomaly can be tiny beside the mean whose rounding it inherits.
    Kata::transform(apply_transform, expected)
        .rounding(|readings| rounding_of(readings.iter().map(|pair| f64::from(pair.1))))
}

fn readings(draw: &mut Draw) -> Readings {
    draw.list(|draw| (draw.station().to_owned(), draw.i32()))
}

fn expected(readings: Readings) -> Vec<(String, f64)> {
    let total: i64 = readings.iter().map(|pair| i64::from(pair.1)).sum();
    let mean = total as f64 / readings.len() as f64;
    let anomaly = |(station, reading)| (station, f64::from(reading) - mean);
    readings.into_iter().map(anomaly).collect()
}
