// The lesson is in lessons/combiners/sum-fn/README.md.
// Check your answer with: cargo test -p lesson-sum-fn

use mini_pipeline::prelude::*;

/// The exact total of the charges, or `None` if it does not fit in an `i64`.
pub struct ExactSum;

impl CombineFn<i64> for ExactSum {
    // `()` holds nothing. Replace it with what a worker must remember.
    type Accumulator = ();
    type Output = Option<i64>;

    fn create_accumulator(&self) -> Self::Accumulator {
        todo!("start a total")
    }

    fn add_input(&self, total: &mut Self::Accumulator, charge: i64) {
        todo!("add {charge} to {total:?}")
    }

    fn merge_accumulators(&self, totals: Vec<Self::Accumulator>) -> Self::Accumulator {
        todo!("merge {totals:?} into one")
    }

    fn extract_output(&self, total: Self::Accumulator) -> Option<i64> {
        todo!("decide whether {total:?} fits")
    }
}
