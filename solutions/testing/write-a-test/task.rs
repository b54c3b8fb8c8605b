use checks::assert_contains_in_any_order;
use mini_pipeline::Schedule;
use mini_pipeline::prelude::*;

use crate::model::Transform;

/// Returns if `transform` gives each station's mean, and panics if it does not.
pub fn test_mean_per_station(transform: Transform) {
    // One input for each promise, so that a failure points at its cause. Working the means out
    // with a plain loop is a second good way, and lets you add inputs by the hundred.
    let hut = |readings: &[i32], mean: f64| {
        let readings = Vec::from_iter(readings.iter().map(|&reading| ("hut", reading)));
        check(transform, &readings, &[("hut", mean)]);
    };
    hut(&[7], 7.0);
    // Lopsided, so no other average agrees, and in thirds, so every digit counts.
    hut(&[1, 2, 10], 13.0 / 3.0);
    hut(&[1, 4, 4], 3.0);
    hut(&[0, 6], 3.0);
    hut(&[-8, 3], -2.5);
    hut(&[i32::MAX, i32::MAX], f64::from(i32::MAX));

    check(transform, &[], &[]);
    let two_stations = [("hut", 1), ("beach", 20), ("hut", 3)];
    check(transform, &two_stations, &[("hut", 2.0), ("beach", 20.0)]);
}

fn check(transform: Transform, readings: &[(&'static str, i32)], expected: &[(&'static str, f64)]) {
    let means = transform(Pipeline::new().apply(Create::of(readings.to_vec())));
    // Seeded schedules bring empty accumulators and odd merges, and a failure can be replayed.
    for seed in 0..50 {
        let actual = means.collect_under(Schedule::seeded(seed)).unwrap();
        assert_contains_in_any_order(actual, expected.to_vec());
    }
}
