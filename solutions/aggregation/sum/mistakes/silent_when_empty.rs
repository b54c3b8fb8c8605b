// Caught by: empty_input
// Gives no element where the total is 0.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<i32>) -> PCollection<i32> {
    input.apply(Sum::globally().without_defaults())
}
