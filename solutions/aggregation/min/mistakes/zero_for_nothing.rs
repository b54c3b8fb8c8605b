// Caught by: empty_input
// Reports a frost when no station has reported anything.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<i32>) -> PCollection<i32> {
    input.apply(Min::globally().with_default(0))
}
