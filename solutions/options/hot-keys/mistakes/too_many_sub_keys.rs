// Caught by: hot_airport
// Only moves the wide merge to the second round.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<(String, i32)>) -> PCollection<(String, f64)> {
    input.apply(Mean::per_key().with_hot_key_fanout(50))
}
