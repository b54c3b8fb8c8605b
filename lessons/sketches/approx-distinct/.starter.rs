// The lesson is in lessons/sketches/approx-distinct/README.md.
// Check your answer with: cargo test -p lesson-approx-distinct

use mini_pipeline::prelude::*;

/// About how many different IDs there are.
pub struct ApproxDistinctFn;

impl CombineFn<u64> for ApproxDistinctFn {
    // Replace `()` with what a worker must remember.
    type Accumulator = ();
    type Output = u64;

    fn create_accumulator(&self) -> Self::Accumulator {
        todo!("make an accumulator that has seen nothing")
    }

    fn add_input(&self, so_far: &mut Self::Accumulator, id: u64) {
        todo!("add {id:?} to {so_far:?}")
    }

    fn merge_accumulators(&self, parts: Vec<Self::Accumulator>) -> Self::Accumulator {
        todo!("merge {parts:?}")
    }

    fn extract_output(&self, all: Self::Accumulator) -> u64 {
        todo!("work out the result from {all:?}")
    }
}
