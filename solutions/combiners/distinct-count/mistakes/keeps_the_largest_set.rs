// Caught by: example
// Assumes that the worker who saw most saw everything.

use std::collections::BTreeSet;

use mini_pipeline::prelude::*;

pub struct DistinctCountFn;

impl CombineFn<i32> for DistinctCountFn {
    type Accumulator = BTreeSet<i32>;
    type Output = u64;

    fn create_accumulator(&self) -> Self::Accumulator {
        BTreeSet::new()
    }

    fn add_input(&self, seen: &mut Self::Accumulator, reading: i32) {
        seen.insert(reading);
    }

    fn merge_accumulators(&self, parts: Vec<Self::Accumulator>) -> Self::Accumulator {
        parts
            .into_iter()
            .max_by_key(BTreeSet::len)
            .unwrap_or_default()
    }

    fn extract_output(&self, all: Self::Accumulator) -> u64 {
        all.len() as u64
    }
}
