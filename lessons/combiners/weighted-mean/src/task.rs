// The lesson is in lessons/combiners/weighted-mean/README.md.
// Check your answer with: cargo test -p lesson-weighted-mean

use mini_pipeline::prelude::*;

/// The mean of `(temperature, minutes)` readings, in which every minute counts the same.
pub struct WeightedMeanFn;

impl CombineFn<(f64, u32)> for WeightedMeanFn {
    // Replace `()` with what a worker must remember.
    type Accumulator = ();
    type Output = f64;

    fn create_accumulator(&self) -> Self::Accumulator {
        todo!("make an accumulator that has seen nothing")
    }

    fn add_input(&self, so_far: &mut Self::Accumulator, reading: (f64, u32)) {
        todo!("add {reading:?} to {so_far:?}")
    }

    fn merge_accumulators(&self, parts: Vec<Self::Accumulator>) -> Self::Accumulator {
        todo!("merge {parts:?}")
    }

    fn extract_output(&self, all: Self::Accumulator) -> f64 {
        todo!("work out the result from {all:?}")
    }
}
