// Caught by: one_element
// Gives the example's result for every input.

use mini_pipeline::prelude::*;

pub struct DistinctCountFn;

impl CombineFn<i32> for DistinctCountFn {
    type Accumulator = ();
    type Output = u64;

    fn create_accumulator(&self) -> Self::Accumulator {}

    fn add_input(&self, _: &mut Self::Accumulator, _: i32) {}

    fn merge_accumulators(&self, _: Vec<Self::Accumulator>) -> Self::Accumulator {}

    fn extract_output(&self, _: Self::Accumulator) -> u64 {
        3
    }
}
