// Caught by: example
// Drops every accumulator after the second.

use mini_pipeline::prelude::*;

pub struct MyCount;

impl CombineFn<i32> for MyCount {
    type Accumulator = u64;
    type Output = u64;

    fn create_accumulator(&self) -> u64 {
        0
    }

    fn add_input(&self, count: &mut u64, _reading: i32) {
        *count += 1;
    }

    fn merge_accumulators(&self, counts: Vec<u64>) -> u64 {
        counts.into_iter().take(2).sum()
    }

    fn extract_output(&self, count: u64) -> u64 {
        count
    }
}
