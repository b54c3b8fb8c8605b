// The lesson is in lessons/combiners/variance/README.md.
// Check your answer with: cargo test -p lesson-variance

use mini_pipeline::prelude::*;

/// The mean squared distance of the readings from their mean.
pub struct VarianceFn;

impl CombineFn<f64> for VarianceFn {
    // Replace `()` with what a worker must remember.
    type Accumulator = ();
    type Output = f64;

    fn create_accumulator(&self) -> Self::Accumulator {
        todo!("make an accumulator that has seen nothing")
    }

    fn add_input(&self, so_far: &mut Self::Accumulator, reading: f64) {
        todo!("add {reading:?} to {so_far:?}")
    }

    fn merge_accumulators(&self, parts: Vec<Self::Accumulator>) -> Self::Accumulator {
        todo!("merge {parts:?}")
    }

    fn extract_output(&self, all: Self::Accumulator) -> f64 {
        todo!("work out the result from {all:?}")
    }
}
