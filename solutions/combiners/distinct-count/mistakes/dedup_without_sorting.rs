// Caught by: example
// `dedup` only removes repeats that are neighbours.

use mini_pipeline::prelude::*;

pub struct DistinctCountFn;

impl CombineFn<i32> for DistinctCountFn {
    type Accumulator = Vec<i32>;
    type Output = u64;

    fn create_accumulator(&self) -> Self::Accumulator {
        Vec::new()
    }

    fn add_input(&self, kept: &mut Self::Accumulator, reading: i32) {
        kept.push(reading);
    }

    fn merge_accumulators(&self, parts: Vec<Self::Accumulator>) -> Self::Accumulator {
        parts.concat()
    }

    fn extract_output(&self, all: Self::Accumulator) -> u64 {
        let mut all = all;
        all.dedup();
        all.len() as u64
    }
}
