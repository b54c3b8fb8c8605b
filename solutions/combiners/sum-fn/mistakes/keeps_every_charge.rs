// Caught by: small_accumulator
// Right, but every charge travels to the merge.

use mini_pipeline::prelude::*;

pub struct ExactSum;

impl CombineFn<i64> for ExactSum {
    type Accumulator = Vec<i128>;
    type Output = Option<i64>;

    fn create_accumulator(&self) -> Vec<i128> {
        Vec::new()
    }

    fn add_input(&self, total: &mut Vec<i128>, charge: i64) {
        total.push(charge.into());
    }

    fn merge_accumulators(&self, totals: Vec<Vec<i128>>) -> Vec<i128> {
        totals.concat()
    }

    fn extract_output(&self, total: Vec<i128>) -> Option<i64> {
        i64::try_from(total.into_iter().sum::<i128>()).ok()
    }
}
