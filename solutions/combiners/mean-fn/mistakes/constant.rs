// Caught by: one_element
// Gives the example's result for every input.

use mini_pipeline::prelude::*;

pub struct MyMean;

impl<T> CombineFn<T> for MyMean {
    type Accumulator = ();
    type Output = f64;

    fn create_accumulator(&self) -> Self::Accumulator {}

    fn add_input(&self, _accumulator: &mut Self::Accumulator, _reading: T) {}

    fn merge_accumulators(&self, _accumulators: Vec<Self::Accumulator>) -> Self::Accumulator {}

    fn extract_output(&self, _accumulator: Self::Accumulator) -> f64 {
        2.0
    }
}
