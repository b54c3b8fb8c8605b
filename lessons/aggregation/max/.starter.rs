// The lesson is in lessons/aggregation/max/README.md.
// Check your answer with: cargo test -p lesson-max

use mini_pipeline::prelude::*;

/// The highest reading, if there is one.
pub fn apply_transform(input: PCollection<i32>) -> PCollection<i32> {
    todo!("find the highest reading in {input:?}")
}
