// Caught by: small_accumulator
// Right, but every reading travels to the merge.

use mini_pipeline::prelude::*;

pub struct MyCount;

impl CombineFn<i32> for MyCount {
    type Accumulator = Vec<i32>;
    type Output = u64;

    fn create_accumulator(&self) -> Vec<i32> {
        Vec::new()
    }

    fn add_input(&self, share: &mut Vec<i32>, reading: i32) {
        share.push(reading);
    }

    fn merge_accumulators(&self, shares: Vec<Vec<i32>>) -> Vec<i32> {
        shares.concat()
    }

    fn extract_output(&self, share: Vec<i32>) -> u64 {
        share.len() as u64
    }
}
