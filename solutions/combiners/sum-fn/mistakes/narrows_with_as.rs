// Caught by: total_too_high
// `as` drops the high bits of a total that does not fit.

use mini_pipeline::prelude::*;

pub struct ExactSum;

impl CombineFn<i64> for ExactSum {
    type Accumulator = i128;
    type Output = Option<i64>;

    fn create_accumulator(&self) -> i128 {
        0
    }

    fn add_input(&self, total: &mut i128, charge: i64) {
        *total += i128::from(charge);
    }

    fn merge_accumulators(&self, totals: Vec<i128>) -> i128 {
        totals.into_iter().sum()
    }

    fn extract_output(&self, total: i128) -> Option<i64> {
        Some(total as i64)
    }
}
