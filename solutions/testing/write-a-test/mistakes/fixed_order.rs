// Caught by: stations_ascending
// Expects the stations in the order in which they went in.

use checks::assert_contains_in_any_order;
use mini_pipeline::prelude::*;

use crate::model::Transform;

pub fn test_mean_per_station(transform: Transform) {
    let hut = |readings: &[i32], mean: f64| {
        let readings = Vec::from_iter(readings.iter().map(|&reading| ("hut", reading)));
        check(transform, &readings, &[("hut", mean)]);
    };
    hut(&[7], 7.0);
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
    let actual = means.collect().unwrap();
    assert_eq!(actual.len(), expected.len());
    for (got, wanted) in actual.into_iter().zip(expected) {
        assert_contains_in_any_order([got], [*wanted]);
    }
}
