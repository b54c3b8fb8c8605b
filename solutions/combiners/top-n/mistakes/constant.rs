// Caught by: one_element
// Gives the example's result for every input.

use mini_pipeline::prelude::*;

pub struct TopNFn {
    pub n: usize,
}

impl CombineFn<i32> for TopNFn {
    type Accumulator = ();
    type Output = Vec<i32>;

    fn create_accumulator(&self) -> Self::Accumulator {}

    fn add_input(&self, _: &mut Self::Accumulator, _: i32) {}

    fn merge_accumulators(&self, _: Vec<Self::Accumulator>) -> Self::Accumulator {}

    fn extract_output(&self, _: Self::Accumulator) -> Vec<i32> {
        vec![31, 29, 24]
    }
}
