use std::collections::BTreeSet;

use mini_pipeline::prelude::*;

/// How many different temperatures there are among the readings.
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
        // Only the values themselves can tell which of them two workers have both seen.
        //
        // A `HashSet` serves as well, though it prints in no fixed order. So does a loop that
        // calls `merged.extend(part)` for each part.
        parts.into_iter().flatten().collect()
    }

    fn extract_output(&self, all: Self::Accumulator) -> u64 {
        all.len() as u64
    }
}
