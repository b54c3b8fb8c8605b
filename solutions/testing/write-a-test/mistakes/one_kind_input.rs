// Caught by: lost_fraction
// Tries only the lesson's example.

use checks::assert_contains_in_any_order;
use mini_pipeline::prelude::*;

use crate::model::Transform;

pub fn test_mean_per_station(transform: Transform) {
    let readings = Pipeline::new().apply(Create::of([("hut", 1), ("hut", 3)]));
    let means = transform(readings).collect().unwrap();
    assert_contains_in_any_order(means, [("hut", 2.0)]);
}
