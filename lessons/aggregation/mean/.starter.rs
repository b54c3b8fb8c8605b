// The lesson is in lessons/aggregation/mean/README.md.
// Check your answer with: cargo test -p lesson-mean

use mini_pipeline::prelude::*;

/// The mean of the readings.
pub fn apply_transform(input: PCollection<i32>) -> PCollection<f64> {
    todo!("average the readings in {input:?}")
}
