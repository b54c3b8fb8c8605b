// Caught by: example
// Gives each sub-key the same weight, however many readings it had.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<(String, i32)>) -> PCollection<(String, f64)> {
    input
        .apply(Map::new(|(station, reading): (String, i32)| {
            ((station, reading.rem_euclid(10)), reading)
        }))
        .apply(Mean::per_key())
        .apply(Map::new(|((station, _), mean): ((String, i32), f64)| {
            (station, mean)
        }))
        .apply(Mean::per_key())
}
