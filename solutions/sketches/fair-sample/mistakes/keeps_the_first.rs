// Caught by: one_worker
// Has the right size, but later readings have no chance.

use mini_pipeline::prelude::*;

/// A fair sample of `size` readings, or all of them if there are fewer.
pub struct SampleFn {
    pub size: usize,
}

impl CombineFn<i32> for SampleFn {
    type Accumulator = Vec<i32>;
    type Output = Vec<i32>;

    fn create_accumulator(&self) -> Self::Accumulator {
        Vec::new()
    }

    fn add_input(&self, kept: &mut Self::Accumulator, reading: i32) {
        kept.push(reading);
        kept.truncate(self.size);
    }

    fn merge_accumulators(&self, parts: Vec<Self::Accumulator>) -> Self::Accumulator {
        parts.into_iter().flatten().take(self.size).collect()
    }

    fn extract_output(&self, all: Self::Accumulator) -> Vec<i32> {
        all
    }
}
