// The lesson is in lessons/aggregation/min/README.md.
// Check your answer with: cargo test -p lesson-min

use mini_pipeline::prelude::*;

/// The lowest reading, if there is one.
pub fn apply_transform(input: PCollection<i32>) -> PCollection<i32> {
    todo!("find the lowest reading in {input:?}")
}
