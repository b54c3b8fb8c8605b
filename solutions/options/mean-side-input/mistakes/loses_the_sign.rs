// Caught by: example
// Cannot tell a cold reading from a warm one.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<(String, i32)>) -> PCollection<(String, f64)> {
    let mean = input
        .apply(Map::new(|(_, reading): (String, i32)| reading))
        .apply(Mean::globally().as_singleton_view());
    input.apply(Map::with_side_input(
        &mean,
        |(station, reading): (String, i32), mean: &f64| {
            (station, (f64::from(reading) - mean).abs())
        },
    ))
}
