// The lesson is in lessons/sketches/fair-sample/README.md.
// Check your answer with: cargo test -p lesson-fair-sample

use mini_pipeline::prelude::*;

/// A fair sample of `size` readings, or all of them if there are fewer.
pub struct SampleFn {
    pub size: usize,
}

impl CombineFn<i32> for SampleFn {
    // Replace `()` with what a worker must remember.
    type Accumulator = ();
    type Output = Vec<i32>;

    fn create_accumulator(&self) -> Self::Accumulator {
        todo!(
            "make an accumulator that has seen nothing, for a sample of {}",
            self.size
        )
    }

    fn add_input(&self, so_far: &mut Self::Accumulator, reading: i32) {
        todo!("add {reading:?} to {so_far:?}")
    }

    fn merge_accumulators(&self, parts: Vec<Self::Accumulator>) -> Self::Accumulator {
        todo!("merge {parts:?}")
    }

    fn extract_output(&self, all: Self::Accumulator) -> Vec<i32> {
        todo!("work out the result from {all:?}")
    }
}
