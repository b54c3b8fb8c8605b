// The lesson is in lessons/aggregation/sum/README.md.
// Check your answer with: cargo test -p lesson-sum

use mini_pipeline::prelude::*;

/// The total of the readings.
pub fn apply_transform(input: PCollection<i32>) -> PCollection<i32> {
    todo!("add up the readings in {input:?}")
}
