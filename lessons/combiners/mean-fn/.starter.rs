// The lesson is in lessons/combiners/mean-fn/README.md.
// Check your answer with: cargo test -p lesson-mean-fn

use mini_pipeline::prelude::*;
use num_traits::ToPrimitive;

/// The mean of readings of any number type.
pub struct MyMean;

impl<T: ToPrimitive> CombineFn<T> for MyMean {
    // `()` holds nothing. Replace it with what a worker must remember.
    type Accumulator = ();
    type Output = f64;

    fn create_accumulator(&self) -> Self::Accumulator {
        todo!("start an accumulator")
    }

    fn add_input(&self, accumulator: &mut Self::Accumulator, reading: T) {
        todo!("let {accumulator:?} take in {:?}", reading.to_f64())
    }

    fn merge_accumulators(&self, accumulators: Vec<Self::Accumulator>) -> Self::Accumulator {
        todo!("merge {accumulators:?} into one")
    }

    fn extract_output(&self, accumulator: Self::Accumulator) -> f64 {
        todo!("turn {accumulator:?} into the mean")
    }
}
