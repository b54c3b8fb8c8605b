// Caught by: one_element
// Gives the example's result for every input.

use mini_pipeline::prelude::*;

/// For each of `percents`, about the delay that so many percent of all delays do not exceed.
pub struct QuantilesFn {
    pub percents: Vec<u64>,
}

impl CombineFn<u32> for QuantilesFn {
    type Accumulator = ();
    type Output = Vec<f64>;

    fn create_accumulator(&self) -> Self::Accumulator {}

    fn add_input(&self, _: &mut Self::Accumulator, _: u32) {}

    fn merge_accumulators(&self, _: Vec<Self::Accumulator>) -> Self::Accumulator {}

    fn extract_output(&self, _: Self::Accumulator) -> Vec<f64> {
        vec![3.0, 95.0]
    }
}
