// Caught by: empty_input
// Gives no element where the count is 0.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<i32>) -> PCollection<u64> {
    input.apply(Count::globally().without_defaults())
}
