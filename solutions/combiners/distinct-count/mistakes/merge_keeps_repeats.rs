// Caught by: small_while_merging
// Right, but a merged accumulator has a copy of a value from each worker.

use std::collections::BTreeSet;

use mini_pipeline::prelude::*;

pub struct DistinctCountFn;

impl CombineFn<i32> for DistinctCountFn {
    type Accumulator = Vec<i32>;
    type Output = u64;

    fn create_accumulator(&self) -> Self::Accumulator {
        Vec::new()
    }

    fn add_input(&self, seen: &mut Self::Accumulator, reading: i32) {
        if !seen.contains(&reading) {
            seen.push(reading);
        }
    }

    fn merge_accumulators(&self, parts: Vec<Self::Accumulator>) -> Self::Accumulator {
        parts.concat()
    }

    fn extract_output(&self, all: Self::Accumulator) -> u64 {
        BTreeSet::from_iter(all).len() as u64
    }
}
