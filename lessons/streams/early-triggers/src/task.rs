// The lesson is in lessons/streams/early-triggers/README.md.
// Check your answer with: cargo test -p lesson-early-triggers

use mini_pipeline::prelude::*;

/// Each minute's mean temperature, labelled "so far" or "final".
pub fn apply_transform(input: PCollection<i32>) -> PCollection<(&'static str, f64)> {
    todo!("report on {input:?} before each minute is over")
}
