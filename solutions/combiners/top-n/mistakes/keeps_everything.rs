// Caught by: bounded_while_adding
// Right, but the accumulator holds every reading.

use mini_pipeline::prelude::*;

pub struct TopNFn {
    pub n: usize,
}

impl CombineFn<i32> for TopNFn {
    type Accumulator = Vec<i32>;
    type Output = Vec<i32>;

    fn create_accumulator(&self) -> Self::Accumulator {
        Vec::new()
    }

    fn add_input(&self, kept: &mut Self::Accumulator, reading: i32) {
        kept.push(reading);
    }

    fn merge_accumulators(&self, parts: Vec<Self::Accumulator>) -> Self::Accumulator {
        parts.concat()
    }

    fn extract_output(&self, all: Self::Accumulator) -> Vec<i32> {
        let mut all = all;
        all.sort_by(|a, b| b.cmp(a));
        all.truncate(self.n);
        all
    }
}
