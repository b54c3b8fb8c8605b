// The lesson is in lessons/sketches/approx-quantiles/README.md.
// Check your answer with: cargo test -p lesson-approx-quantiles

use mini_pipeline::prelude::*;

/// For each of `percents`, about the delay that so many percent of all delays do not exceed.
pub struct QuantilesFn {
    pub percents: Vec<u64>,
}

impl CombineFn<u32> for QuantilesFn {
    // Replace `()` with what a worker must remember.
    type Accumulator = ();
    type Output = Vec<f64>;

    fn create_accumulator(&self) -> Self::Accumulator {
        todo!("make an accumulator that has seen nothing")
    }

    fn add_input(&self, so_far: &mut Self::Accumulator, delay: u32) {
        todo!("add {delay:?} to {so_far:?}")
    }

    fn merge_accumulators(&self, parts: Vec<Self::Accumulator>) -> Self::Accumulator {
        todo!("merge {parts:?}")
    }

    fn extract_output(&self, all: Self::Accumulator) -> Vec<f64> {
        todo!("find the quantiles for {:?} in {all:?}", self.percents)
    }
}
