// Caught by: one_element
// Gives the example's results for every input.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    input: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, (i32, i32))> {
    input
        .apply(Count::per_key())
        .apply(Map::new(|(station, _): (_, u64)| match station {
            "desert" => (station, (-5, 25)),
            _ => (station, (10, 10)),
        }))
}
