// The lesson is in lessons/options/mean-side-input/README.md.
// Check your answer with: cargo test -p lesson-mean-side-input

use mini_pipeline::prelude::*;

/// Each reading's station, and how far the reading lies above the mean of all readings.
pub fn apply_transform(input: PCollection<(String, i32)>) -> PCollection<(String, f64)> {
    todo!("compare each reading in {input:?} with the mean of them all")
}
