// The lesson is in lessons/options/defaults/README.md.
// Check your answer with: cargo test -p lesson-defaults

use mini_pipeline::prelude::*;

/// The total of the readings, or no element if there are none.
pub fn total(input: PCollection<i32>) -> PCollection<i32> {
    todo!("add up {input:?}, if it has readings")
}

/// The mean of the readings, or no element if there are none.
pub fn mean(input: PCollection<f64>) -> PCollection<f64> {
    todo!("average {input:?}, if it has readings")
}

/// The lowest reading, or `usual` if there are none.
pub fn low(input: PCollection<i32>, usual: i32) -> PCollection<i32> {
    todo!("find the lowest in {input:?}, or fall back on {usual}")
}
