use checks::prelude::*;
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::task::apply_transform;

/// The limits, then the readings.
type Input = (Vec<i32>, Vec<i32>);

#[rstest]
#[case::example(split(&[0, 30], &[-4, 12, 35, 7]), "Each reading belongs to one band. Bands are numbered from 0, coldest first.")]
#[case::typical(typical(any_input), "")]
#[case::one_element(split(&[0, 30], &[50]), "A band keeps its number even when the bands below it are empty.")]
#[case::on_a_limit(split(&[0, 30], &[-1, 0, 29, 30]), "A limit is the lowest reading of the band that it starts.")]
#[case::repeats(split(&[0, 30], &[5, 5, -2, -2]), "Equal readings are separate elements, and all are kept.")]
#[case::other_limits(split(&[-20, -5, 3, 8], &[-30, -10, 1, 4, 9]), "The limits are a setting. There can be any number of them, at any temperatures.")]
#[case::no_limits(split(&[], &[-4, 35]), "Without limits there is a single band, which holds everything.")]
#[case::extremes(split(&[i32::MIN, i32::MAX], &[i32::MIN, 0, i32::MAX]), "The outer bands have no end, so even the extreme readings have a band.")]
#[case::empty_input(split(&[0, 30], &[]), "With no readings every band is empty.")]
#[case::generated(generated(any_input), "")]
fn answer(#[case] inputs: Inputs<Input>, #[case] why: &str) {
    kata().check(inputs, why);
}

#[test]
fn number_of_bands() {
    case(|| {
        for limits in [vec![0, 30], vec![], vec![-20, -5, 3, 8]] {
            let no_readings = Pipeline::new().apply(Create::of(Vec::new()));
            let bands: Vec<PCollection<i32>> = apply_transform(no_readings, limits.clone());
            let (got, expected) = (bands.len(), limits.len() + 1);
            if got != expected {
                return Err(format!(
                    "The limits {limits:?} make {expected} bands, but you returned {got}. The caller attaches steps to each band, before anyone knows which are empty."
                ));
            }
        }
        Ok(())
    });
}

#[test]
fn readings_stay_put() {
    kata().check_cost(
        (vec![0, 30], (-1_000..1_000).collect()),
        Budget::on_workers(8).values_crossed(0),
        "A worker can tell a reading's band without hearing from any other worker.",
    );
}

#[test]
fn many_limits() {
    let why = "There can be more bands than a u8 can number.";
    kata().check_cost(
        ((0..260).collect(), vec![-1, 17, 258, 300]),
        Budget::on_workers(2),
        why,
    );
}

// One schedule only: `exactly` would put this input through all of them.
#[test]
fn very_large_input() {
    kata().check_cost(
        (vec![0, 30], (-5_000..5_000).collect()),
        Budget::on_workers(4),
        "Every worker must sort its readings by the same limits.",
    );
}

fn split(limits: &[i32], readings: &[i32]) -> Inputs<Input> {
    exactly((limits.to_vec(), readings.to_vec()))
}

fn kata() -> Kata<Input, (usize, i32)> {
    let answer = |pipeline: &Pipeline, (limits, readings): Input| {
        let bands: Vec<PCollection<i32>> =
            apply_transform(pipeline.apply(Create::of(readings)), limits);
        let mut numbered = Vec::new();
        for (index, band) in bands.iter().enumerate() {
            numbered.push(band.apply(Map::new(move |reading: i32| (index, reading))));
        }
        pipeline
            .apply(Create::of(Vec::new()))
            .apply(Flatten::with(&numbered))
    };
    Kata::new(answer, expected)
}

fn any_input(draw: &mut Draw) -> Input {
    let mut limits = draw.list_of(0..=5, Draw::i32);
    limits.sort();
    limits.dedup();
    (limits, draw.list(Draw::i32))
}

fn expected((limits, readings): Input) -> Vec<(usize, i32)> {
    let band = |reading| limits.partition_point(|&limit| limit <= reading);
    readings
        .into_iter()
        .map(|reading| (band(reading), reading))
        .collect()
}
