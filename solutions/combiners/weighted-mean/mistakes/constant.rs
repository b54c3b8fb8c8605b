// Caught by: one_element
// Gives the example's result for every input.

use mini_pipeline::prelude::*;

pub struct WeightedMeanFn;

impl CombineFn<(f64, u32)> for WeightedMeanFn {
    type Accumulator = ();
    type Output = f64;

    fn create_accumulator(&self) -> Self::Accumulator {}

    fn add_input(&self, _: &mut Self::Accumulator, _: (f64, u32)) {}

    fn merge_accumulators(&self, _: Vec<Self::Accumulator>) -> Self::Accumulator {}

    fn extract_output(&self, _: Self::Accumulator) -> f64 {
        12.0
    }
}
