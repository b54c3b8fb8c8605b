// Caught by: example
// Gives each station the same weight, however many readings it took.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<(String, i32)>) -> PCollection<(String, f64)> {
    let mean = input
        .apply(Mean::per_key())
        .apply(Map::new(|(_, mean): (String, f64)| mean))
        .apply(Mean::globally().as_singleton_view());
    input.apply(Map::with_side_input(
        &mean,
        |(station, reading): (String, i32), mean: &f64| (station, f64::from(reading) - mean),
    ))
}
