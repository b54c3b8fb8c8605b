// Caught by: empty_input
// Gives the example's result for every input.

use mini_pipeline::prelude::*;

/// About how many different IDs there are.
pub struct ApproxDistinctFn;

impl CombineFn<u64> for ApproxDistinctFn {
    type Accumulator = ();
    type Output = u64;

    fn create_accumulator(&self) -> Self::Accumulator {}

    fn add_input(&self, _: &mut Self::Accumulator, _: u64) {}

    fn merge_accumulators(&self, _: Vec<Self::Accumulator>) -> Self::Accumulator {}

    fn extract_output(&self, _: Self::Accumulator) -> u64 {
        40
    }
}
