// The lesson is in lessons/shapes/partition/README.md.
// Check your answer with: cargo test -p lesson-partition

use mini_pipeline::prelude::*;

/// One collection for each band, coldest first. `limits` rise, and each is where a band starts.
pub fn apply_transform(input: PCollection<i32>, limits: Vec<i32>) -> Vec<PCollection<i32>> {
    todo!("split {input:?} at {limits:?}")
}
