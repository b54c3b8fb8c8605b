// Caught by: total_too_high
// Reports the largest i64 as if it were the total.

use mini_pipeline::prelude::*;

pub struct ExactSum;

impl CombineFn<i64> for ExactSum {
    type Accumulator = i64;
    type Output = Option<i64>;

    fn create_accumulator(&self) -> i64 {
        0
    }

    fn add_input(&self, total: &mut i64, charge: i64) {
        *total = total.saturating_add(charge);
    }

    fn merge_accumulators(&self, totals: Vec<i64>) -> i64 {
        totals.into_iter().fold(0, i64::saturating_add)
    }

    fn extract_output(&self, total: i64) -> Option<i64> {
        Some(total)
    }
}
