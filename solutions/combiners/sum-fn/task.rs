use mini_pipeline::prelude::*;

/// The exact total of the charges, or `None` if it does not fit in an `i64`.
pub struct ExactSum;

impl CombineFn<i64> for ExactSum {
    // It would take more than 2^64 charges to overflow this.
    //
    // Where there is no wider type, add with `overflowing_add` and count the wraps, up for
    // the top and down for the bottom. The total fits if that count ends at 0.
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
        // Only the final total is the same under every schedule, so only it is judged.
        i64::try_from(total).ok()
    }
}
