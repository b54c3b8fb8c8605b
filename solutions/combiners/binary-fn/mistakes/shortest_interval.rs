// Caught by: example
// The shortest interval need not divide the others.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<u32>) -> PCollection<u32> {
    input.apply(Min::globally().with_default(0))
}
