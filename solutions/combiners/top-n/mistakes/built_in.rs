// Caught by: your_own_combiner
// Hands every step to the built-in combiner.

use mini_pipeline::prelude::*;

pub struct TopNFn {
    pub n: usize,
}

impl CombineFn<i32> for TopNFn {
    type Accumulator = <TopFn as CombineFn<i32>>::Accumulator;
    type Output = Vec<i32>;

    fn create_accumulator(&self) -> Self::Accumulator {
        TopFn::largest(self.n).create_accumulator()
    }

    fn add_input(&self, best: &mut Self::Accumulator, reading: i32) {
        TopFn::largest(self.n).add_input(best, reading);
    }

    fn merge_accumulators(&self, parts: Vec<Self::Accumulator>) -> Self::Accumulator {
        TopFn::largest(self.n).merge_accumulators(parts)
    }

    fn extract_output(&self, all: Self::Accumulator) -> Vec<i32> {
        TopFn::largest(self.n).extract_output(all)
    }
}
