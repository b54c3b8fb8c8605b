// Caught by: example
// Turns each reading into a 1, but never adds the ones up.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<i32>) -> PCollection<u64> {
    input.apply(Map::new(|_: i32| 1))
}
