use std::collections::BTreeMap;

use checks::prelude::*;
use mini_pipeline::Create;
use rstest::rstest;

use crate::task::apply_transform;

type Side = Vec<(&'static str, i32)>;
type Score = (&'static str, Option<f64>);

#[rstest]
#[case::example(exactly((vec![("hut", 2), ("hut", 5), ("bay", 9)], vec![("hut", 1), ("hut", 6), ("pole", -40)])), "Each station of either side is listed once. Its score is the mean distance over every pair of a forecast and a reading, or None without pairs.")]
#[case::typical(typical(sides), "")]
#[case::one_pair(hut(&[3], &[-4]), "With one forecast and one reading, the score is the distance between them.")]
#[case::perfect_forecast(hut(&[7], &[7]), "A miss of 0 is a score, and the best one. None means that there was nothing to compare.")]
#[case::no_readings(hut(&[9, 4], &[]), "A station that has gone silent is listed once, without a score.")]
#[case::no_forecasts(hut(&[], &[9, 4]), "A station that nobody made a forecast for is listed once, without a score.")]
#[case::repeated_readings(hut(&[0], &[0, 0, -3]), "Each reading pairs with the forecast, even if it equals another reading.")]
#[case::repeated_forecasts(hut(&[1, 1, 8], &[2, 3]), "Each forecast pairs with each reading, even if it equals another forecast.")]
#[case::extremes(hut(&[i32::MIN], &[i32::MAX, i32::MAX]), "The distance between two i32s can be too large for an i32, and a total of them larger still.")]
#[case::empty_input(hut(&[], &[]), "A station that is on neither side is not listed.")]
#[case::large_input(
    exactly(network(5_000)),
    "A station's forecasts and readings must meet, whichever workers read them."
)]
#[case::many_pairs(hut(&Vec::from_iter(1_000..1_400), &Vec::from_iter(-1_200..-900)), "A few hundred values on each side make more pairs than a u16 can count.")]
#[case::generated(generated(sides), "")]
fn answer(#[case] inputs: Inputs<(Side, Side)>, #[case] why: &str) {
    kata().check(inputs, why);
}

#[test]
fn stations_stay_apart() {
    kata().check_cost(
        network(1_000),
        Budget::on_workers(8).accumulator_size(1_000),
        "A join brings one station's values together. A whole collection may not fit on a worker.",
    );
}

fn kata() -> Kata<(Side, Side), Score> {
    Kata::new(
        |pipeline, (forecasts, readings): (Side, Side)| {
            apply_transform(
                pipeline.apply(Create::of(forecasts)),
                pipeline.apply(Create::of(readings)),
            )
        },
        expected,
    )
    .must_group()
}

fn hut(forecasts: &[i32], readings: &[i32]) -> Inputs<(Side, Side)> {
    let keyed = |values: &[i32]| values.iter().map(|&value| ("hut", value)).collect();
    exactly((keyed(forecasts), keyed(readings)))
}

fn sides(draw: &mut Draw) -> (Side, Side) {
    let mut side = || {
        let mut side = draw.list(|draw| (draw.station(), draw.i32()));
        if draw.is_typical() {
            side.extend(["hut", "bay", "pole"].map(|station| (station, draw.i32())));
        }
        side
    };
    (side(), side())
}

/// `size` values on each side, five for each station. The first and last stations are on one side only.
fn network(size: usize) -> (Side, Side) {
    let stations: Vec<&str> = (0..=size / 5)
        .map(|n| &*format!("hut {n}").leak())
        .collect();
    let side = |stations: &[&'static str], step: usize| {
        let values = (0..size).map(|n| (n * step % 61) as i32 - 30);
        stations.iter().copied().cycle().zip(values).collect()
    };
    (side(&stations[1..], 7), side(&stations[..size / 5], 11))
}

fn expected((forecasts, readings): (Side, Side)) -> Vec<Score> {
    let mut stations = BTreeMap::<_, [Vec<f64>; 2]>::new();
    for (side, values) in [forecasts, readings].into_iter().enumerate() {
        for (station, value) in values {
            stations.entry(station).or_default()[side].push(value.into());
        }
    }
    let mut scores = Vec::new();
    for (station, [said, was]) in stations {
        let pairs = said.len() * was.len();
        let misses = said
            .iter()
            .flat_map(|a| was.iter().map(move |b| (a - b).abs()));
        scores.push((
            station,
            (pairs > 0).then(|| misses.sum::<f64>() / pairs as f64),
        ));
    }
    scores
}
