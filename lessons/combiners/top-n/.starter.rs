// The lesson is in lessons/combiners/top-n/README.md.
// Check your answer with: cargo test -p lesson-top-n

use mini_pipeline::prelude::*;

/// The `n` highest readings, highest first.
pub struct TopNFn {
    pub n: usize,
}

impl CombineFn<i32> for TopNFn {
    // Replace `()` with what a worker must remember.
    type Accumulator = ();
    type Output = Vec<i32>;

    fn create_accumulator(&self) -> Self::Accumulator {
        todo!("make an accumulator that has seen nothing")
    }

    fn add_input(&self, so_far: &mut Self::Accumulator, reading: i32) {
        todo!("add {reading:?} to {so_far:?}")
    }

    fn merge_accumulators(&self, parts: Vec<Self::Accumulator>) -> Self::Accumulator {
        todo!("merge {parts:?}")
    }

    fn extract_output(&self, all: Self::Accumulator) -> Vec<i32> {
        todo!("work out the result from {all:?}, for n = {}", self.n)
    }
}
