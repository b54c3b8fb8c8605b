// The lesson is in lessons/combiners/distinct-count/README.md.
// Check your answer with: cargo test -p lesson-distinct-count

use mini_pipeline::prelude::*;

/// How many different temperatures there are among the readings.
pub struct DistinctCountFn;

impl CombineFn<i32> for DistinctCountFn {
    // Replace `()` with what a worker must remember.
    type Accumulator = ();
    type Output = u64;

    fn create_accumulator(&self) -> Self::Accumulator {
        todo!("make an accumulator that has seen nothing")
    }

    fn add_input(&self, so_far: &mut Self::Accumulator, reading: i32) {
        todo!("add {reading:?} to {so_far:?}")
    }

    fn merge_accumulators(&self, parts: Vec<Self::Accumulator>) -> Self::Accumulator {
        todo!("merge {parts:?}")
    }

    fn extract_output(&self, all: Self::Accumulator) -> u64 {
        todo!("work out the result from {all:?}")
    }
}
