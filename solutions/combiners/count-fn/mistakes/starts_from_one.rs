// Caught by: example
// A fresh accumulator has seen nothing, yet this one counts as a reading.

use mini_pipeline::prelude::*;

pub struct MyCount;

impl CombineFn<i32> for MyCount {
    type Accumulator = u64;
    type Output = u64;

    fn create_accumulator(&self) -> u64 {
        1
    }

    fn add_input(&self, count: &mut u64, _reading: i32) {
        *count += 1;
    }

    fn merge_accumulators(&self, counts: Vec<u64>) -> u64 {
        counts.into_iter().sum()
    }

    fn extract_output(&self, count: u64) -> u64 {
        count
    }
}
