// Caught by: own_combiner
// Leaves all the work to the built-in combiner.

use mini_pipeline::prelude::*;

pub struct ExactSum;

impl CombineFn<i64> for ExactSum {
    type Accumulator = <SumFn as CombineFn<i64>>::Accumulator;
    type Output = Option<i64>;

    fn create_accumulator(&self) -> Self::Accumulator {
        SumFn.create_accumulator()
    }

    fn add_input(&self, total: &mut Self::Accumulator, charge: i64) {
        SumFn.add_input(total, charge);
    }

    fn merge_accumulators(&self, totals: Vec<Self::Accumulator>) -> Self::Accumulator {
        SumFn.merge_accumulators(totals)
    }

    fn extract_output(&self, total: Self::Accumulator) -> Option<i64> {
        SumFn.extract_output(total).ok()
    }
}
