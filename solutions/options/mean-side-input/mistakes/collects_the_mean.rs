// Caught by: example
// Runs a second pipeline while building this one, and freezes its result in a closure.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<(String, i32)>) -> PCollection<(String, f64)> {
    let mean = input
        .apply(Map::new(|(_, reading): (String, i32)| reading))
        .apply(Mean::globally())
        .collect()
        .unwrap()[0];
    input.apply(Map::new(move |(station, reading): (String, i32)| {
        (station, f64::from(reading) - mean)
    }))
}
