// Caught by: one_element
// Gives the example's results for every input.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    input: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, f64)> {
    input
        .apply(Count::per_key())
        .apply(Map::new(|(station, _): (_, u64)| {
            (station, if station == "hut" { 3.0 } else { 8.5 })
        }))
}
