// The lesson is in lessons/elements/first-pipeline/README.md.
// Check your answer with: cargo test -p lesson-first-pipeline

use mini_pipeline::prelude::*;

/// Adds steps that log the readings and the highest of them, and returns the highest.
pub fn build(pipeline: &Pipeline, readings: Vec<i32>) -> PCollection<i32> {
    todo!("add steps to {pipeline:?} that start from {readings:?}")
}
