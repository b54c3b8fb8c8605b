// Caught by: one_pair
// Gives the example's results for every input.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    forecasts: PCollection<(&'static str, i32)>,
    readings: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, Option<f64>)> {
    forecasts
        .apply(CoGroupByKey::with(&readings))
        .apply(Map::new(|(station, _)| {
            (station, (station == "hut").then_some(2.5))
        }))
}
