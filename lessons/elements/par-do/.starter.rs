// The lesson is in lessons/aggregation/count/README.md.
// Check your answer with: cargo test -p lesson-count

use mini_pipeline::prelude::*;

/// How many readings there are.
pub fn apply_transform(input: PCollection<i32>) -> PCollection<u64> {
    todo!("count the readings in {input:?}")
}
