use std::collections::BTreeMap;

use checks::prelude::*;
use rstest::rstest;

use crate::task::apply_transform;

type Reading = (&'static str, i32);

#[rstest]
#[case::example(given([("hut", 3), ("bay", 8), ("hut", 900), ("hut", 1), ("bay", 9)]), "The median is the middle by size of all of a station's readings, in whatever order they arrive. With two middles it lies halfway between them.")]
#[case::typical(typical(readings), "")]
#[case::one_element(given([("hut", 42)]), "A single reading is its own middle.")]
#[case::repeats(given([0, 0, -4, 0, 7, 9].map(|reading| ("hut", reading))), "Every reading takes a place in the row, even a zero or one that was seen before.")]
#[case::negatives(given([-1, -20, -4, 3].map(|reading| ("pole", reading))), "The harder the frost, the earlier its place in the row.")]
#[case::extremes(given([("hut", i32::MAX), ("hut", i32::MAX), ("bay", i32::MIN), ("bay", i32::MAX)]), "The halfway point of two readings exists even when their sum or difference is too large for an i32.")]
#[case::empty_input(given([]), "Without readings there are no groups, and so no medians.")]
#[case::large_input(given((0..20_000).map(|n| ("hut", n * n % 10_007 + n))), "The middle of a long row depends on every worker's readings.")]
#[case::generated(generated(readings), "")]
fn answer(#[case] inputs: Inputs<Vec<Reading>>, #[case] why: &str) {
    Kata::transform(apply_transform, expected)
        .must_group()
        .check(inputs, why);
}

#[test]
fn stations_stay_apart() {
    let stations: Vec<&str> = (0..200).map(|n| &*format!("hut {n}").leak()).collect();
    let readings = stations.into_iter().cycle().zip(0..2_000).collect();
    Kata::transform(apply_transform, expected).check_cost(
        readings,
        Budget::on_workers(8).accumulator_size(1_000),
        "A median needs one station's readings in one place. The whole network's would not fit on a worker.",
    );
}

fn readings(draw: &mut Draw) -> Vec<Reading> {
    draw.list(|draw| (draw.station(), draw.i32()))
}

fn expected(readings: Vec<Reading>) -> Vec<(&'static str, f64)> {
    let mut rows = BTreeMap::<_, Vec<i64>>::new();
    for (station, reading) in readings {
        rows.entry(station).or_default().push(reading.into());
    }
    let mut medians = Vec::new();
    for (station, mut row) in rows {
        row.sort();
        let middles = row[(row.len() - 1) / 2] + row[row.len() / 2];
        medians.push((station, middles as f64 / 2.0));
    }
    medians
}
