// Caught by: negatives
// Finds the smallest distance from zero.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<i32>) -> PCollection<i32> {
    input
        .apply(Map::new(|reading: i32| reading.abs()))
        .apply(Min::globally())
}
