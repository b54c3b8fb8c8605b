// Caught by: total_too_high
// Refuses an overflow on one worker, but wraps it when two workers merge.

use mini_pipeline::prelude::*;

pub struct ExactSum;

impl CombineFn<i64> for ExactSum {
    type Accumulator = Option<i64>;
    type Output = Option<i64>;

    fn create_accumulator(&self) -> Option<i64> {
        Some(0)
    }

    fn add_input(&self, total: &mut Option<i64>, charge: i64) {
        *total = total.and_then(|so_far| so_far.checked_add(charge));
    }

    fn merge_accumulators(&self, totals: Vec<Option<i64>>) -> Option<i64> {
        totals
            .into_iter()
            .try_fold(0_i64, |merged, total| Some(merged.wrapping_add(total?)))
    }

    fn extract_output(&self, total: Option<i64>) -> Option<i64> {
        total
    }
}
