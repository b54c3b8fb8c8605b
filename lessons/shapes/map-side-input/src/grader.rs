use checks::prelude::*;
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::task::apply_transform;

type Pairs = Vec<(&'static str, i32)>;

#[rstest]
#[case::example(with(&[("hut", 3), ("hut", 5), ("bay", 9)], &[("hut", -1), ("bay", 2)]), "Each reading keeps its station, and has that station's correction added.")]
#[case::typical(typical(any_input), "")]
#[case::one_element(with(&[("hut", -7)], &[("hut", 7)]), "A reading that is corrected to 0 is still a reading.")]
#[case::station_not_listed(with(&[("pole", 4)], &[("hut", -1)]), "A station without corrections keeps its readings as they are, and a correction without readings gives nothing.")]
#[case::several_corrections(with(&[("hut", 3)], &[("hut", -1), ("hut", -1), ("hut", 4)]), "All of a station's corrections count, equal ones too, but a map has room for one value per key.")]
#[case::many_corrections(with(&[("hut", 1000)], &[("hut", 1000); 70]), "Each number is small, but their total need not be.")]
#[case::repeated_readings(with(&[("hut", 0), ("hut", 0)], &[("hut", -1)]), "Equal readings are each corrected and each kept.")]
#[case::no_corrections(with(&[("hut", -1000), ("bay", 1000)], &[]), "An empty table changes nothing.")]
#[case::empty_input(with(&[], &[("hut", -1)]), "There is one result for each reading, so no readings give none.")]
#[case::generated(generated(any_input), "")]
fn answer(#[case] inputs: Inputs<(Pairs, Pairs)>, #[case] why: &str) {
    kata().check(inputs, why);
}

#[test]
fn readings_stay_put() {
    kata().check_cost(
        network(2_000),
        Budget::on_workers(8)
            .values_crossed(50)
            .accumulator_size(400),
        "There are 2,000 readings and 3 corrections. Only the small side needs to travel.",
    );
}

// One schedule only: `exactly` would put this input through all of them.
#[test]
fn very_large_input() {
    kata().check_cost(
        network(8_000),
        Budget::on_workers(4),
        "Every worker needs the whole table, whichever readings it has.",
    );
}

const STATIONS: [&str; 3] = ["hut", "bay", "pole"];

fn kata() -> Kata<(Pairs, Pairs), (&'static str, i32)> {
    let answer = |pipeline: &Pipeline, (readings, corrections): (Pairs, Pairs)| {
        apply_transform(
            pipeline.apply(Create::of(readings)),
            pipeline.apply(Create::of(corrections)),
        )
    };
    Kata::new(answer, expected)
}

fn with(
    readings: &[(&'static str, i32)],
    corrections: &[(&'static str, i32)],
) -> Inputs<(Pairs, Pairs)> {
    exactly((readings.to_vec(), corrections.to_vec()))
}

/// A typical station has exactly one correction.
fn any_input(draw: &mut Draw) -> (Pairs, Pairs) {
    let pair = |draw: &mut Draw| (draw.station(), draw.int(-1000..=1000));
    let corrections = match draw.is_typical() {
        true => STATIONS
            .map(|station| (station, draw.int(1..=1000)))
            .to_vec(),
        false => draw.list(pair),
    };
    (draw.list(pair), corrections)
}

fn network(size: usize) -> (Pairs, Pairs) {
    let readings = STATIONS.into_iter().cycle().zip((-1000..1000).cycle());
    (
        readings.take(size).collect(),
        vec![("hut", -1), ("bay", 2), ("hut", 4)],
    )
}

fn expected((mut readings, corrections): (Pairs, Pairs)) -> Pairs {
    for (station, reading) in &mut readings {
        for (corrected, correction) in &corrections {
            if station == corrected {
                *reading += correction;
            }
        }
    }
    readings
}
