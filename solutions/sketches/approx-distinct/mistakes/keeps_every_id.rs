// Caught by: counting_up
// Exact, but the accumulator grows with the IDs.

use std::collections::BTreeSet;

use mini_pipeline::prelude::*;

/// About how many different IDs there are.
pub struct ApproxDistinctFn;

impl CombineFn<u64> for ApproxDistinctFn {
    type Accumulator = BTreeSet<u64>;
    type Output = u64;

    fn create_accumulator(&self) -> Self::Accumulator {
        BTreeSet::new()
    }

    fn add_input(&self, seen: &mut Self::Accumulator, id: u64) {
        seen.insert(id);
    }

    fn merge_accumulators(&self, parts: Vec<Self::Accumulator>) -> Self::Accumulator {
        parts.into_iter().flatten().collect()
    }

    fn extract_output(&self, all: Self::Accumulator) -> u64 {
        all.len() as u64
    }
}
