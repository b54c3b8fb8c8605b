// Caught by: hot_airport
// Merges the accumulators of all the workers in one place.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<(String, i32)>) -> PCollection<(String, f64)> {
    input.apply(Mean::per_key())
}
