// Caught by: with_lowest_i32
// Flips the signs to reuse Min, but i32::MIN has no opposite.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<i32>) -> PCollection<i32> {
    let flip = |reading: i32| -reading;
    input
        .apply(Map::new(flip))
        .apply(Min::globally())
        .apply(Map::new(flip))
}
