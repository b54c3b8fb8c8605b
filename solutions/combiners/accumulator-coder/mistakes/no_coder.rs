// Caught by: example
// A right combiner whose accumulator cannot travel.

use std::collections::BTreeSet;

use mini_pipeline::prelude::*;

pub struct SeenFn;

impl CombineFn<i16> for SeenFn {
    type Accumulator = BTreeSet<i16>;
    type Output = Vec<i16>;

    fn create_accumulator(&self) -> Self::Accumulator {
        BTreeSet::new()
    }

    fn add_input(&self, seen: &mut Self::Accumulator, reading: i16) {
        seen.insert(reading);
    }

    fn merge_accumulators(&self, parts: Vec<Self::Accumulator>) -> Self::Accumulator {
        parts.into_iter().flatten().collect()
    }

    fn extract_output(&self, all: Self::Accumulator) -> Vec<i16> {
        all.into_iter().collect()
    }

    fn accumulator_coder(&self) -> Option<&dyn Coder<Self::Accumulator>> {
        None
    }
}
