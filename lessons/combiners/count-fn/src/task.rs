// The lesson is in lessons/combiners/count-fn/README.md.
// Check your answer with: cargo test -p lesson-count-fn

use mini_pipeline::prelude::*;

/// Counts the readings.
pub struct MyCount;

impl CombineFn<i32> for MyCount {
    type Accumulator = u64;
    type Output = u64;

    fn create_accumulator(&self) -> u64 {
        todo!("start a count")
    }

    fn add_input(&self, count: &mut u64, reading: i32) {
        todo!("let {count} take in the reading {reading}")
    }

    fn merge_accumulators(&self, counts: Vec<u64>) -> u64 {
        todo!("merge {counts:?} into one")
    }

    fn extract_output(&self, count: u64) -> u64 {
        todo!("turn {count} into the result")
    }
}
