// Caught by: every_digit
// An f64 has the range, but not the digits.

use mini_pipeline::prelude::*;

pub struct ExactSum;

impl CombineFn<i64> for ExactSum {
    type Accumulator = f64;
    type Output = Option<i64>;

    fn create_accumulator(&self) -> f64 {
        0.0
    }

    fn add_input(&self, total: &mut f64, charge: i64) {
        *total += charge as f64;
    }

    fn merge_accumulators(&self, totals: Vec<f64>) -> f64 {
        totals.into_iter().sum()
    }

    fn extract_output(&self, total: f64) -> Option<i64> {
        i64::try_from(total as i128).ok()
    }
}
