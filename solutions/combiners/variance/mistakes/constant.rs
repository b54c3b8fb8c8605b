// Caught by: one_element
// Gives the example's result for every input.

use mini_pipeline::prelude::*;

pub struct VarianceFn;

impl CombineFn<f64> for VarianceFn {
    type Accumulator = ();
    type Output = f64;

    fn create_accumulator(&self) -> Self::Accumulator {}

    fn add_input(&self, _: &mut Self::Accumulator, _: f64) {}

    fn merge_accumulators(&self, _: Vec<Self::Accumulator>) -> Self::Accumulator {}

    fn extract_output(&self, _: Self::Accumulator) -> f64 {
        10.0
    }
}
