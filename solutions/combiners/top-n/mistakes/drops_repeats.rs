// Caught by: repeats
// Lists each temperature once, as a set would.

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

    fn add_input(&self, best: &mut Self::Accumulator, reading: i32) {
        let place = best.partition_point(|&kept| kept >= reading);
        best.insert(place, reading);
        best.dedup();
        best.truncate(self.n);
    }

    fn merge_accumulators(&self, parts: Vec<Self::Accumulator>) -> Self::Accumulator {
        let mut best = parts.concat();
        best.sort_by(|a, b| b.cmp(a));
        best.dedup();
        best.truncate(self.n);
        best
    }

    fn extract_output(&self, all: Self::Accumulator) -> Vec<i32> {
        all
    }
}
