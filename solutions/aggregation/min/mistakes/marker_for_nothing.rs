// Caught by: empty_input
// Lets i32::MAX stand for no readings, as Beam's Java SDK does.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<i32>) -> PCollection<i32> {
    input.apply(Min::globally().with_default(i32::MAX))
}
