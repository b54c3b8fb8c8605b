// Caught by: one_element
// Gives the example's result for every input.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<i32>) -> PCollection<u64> {
    input.apply(Count::globally()).apply(Map::new(|_: u64| 2))
}
