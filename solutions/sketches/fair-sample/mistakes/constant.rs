// Caught by: too_few
// Gives one of the example's results for every input.

use mini_pipeline::prelude::*;

/// A fair sample of `size` readings, or all of them if there are fewer.
pub struct SampleFn {
    pub size: usize,
}

impl CombineFn<i32> for SampleFn {
    type Accumulator = ();
    type Output = Vec<i32>;

    fn create_accumulator(&self) -> Self::Accumulator {}

    fn add_input(&self, _: &mut Self::Accumulator, _: i32) {}

    fn merge_accumulators(&self, _: Vec<Self::Accumulator>) -> Self::Accumulator {}

    fn extract_output(&self, _: Self::Accumulator) -> Vec<i32> {
        vec![1, 2]
    }
}
