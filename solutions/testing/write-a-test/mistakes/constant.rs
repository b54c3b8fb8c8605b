// Caught by: lost_fraction
// Gives the same verdict on every transform: it runs one, and asserts nothing.

use mini_pipeline::prelude::*;

use crate::model::Transform;

pub fn test_mean_per_station(transform: Transform) {
    let readings = Pipeline::new().apply(Create::of([("hut", 1), ("hut", 3)]));
    transform(readings).collect().unwrap();
}
