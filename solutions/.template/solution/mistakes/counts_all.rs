// Caught by: example
// Counts the mild readings too.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<i32>) -> PCollection<u64> {
    input.apply(Count::globally())
}
