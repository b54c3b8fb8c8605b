// The lesson is in lessons/combiners/float-max/README.md.
// Check your answer with: cargo test -p lesson-float-max

use mini_pipeline::prelude::*;

/// The highest reading. NaN loses to every number, and 0.0 beats -0.0.
pub struct FloatMax;

impl CombineFn<f64> for FloatMax {
    // `()` holds nothing. Replace it with what a worker must remember.
    type Accumulator = ();
    type Output = Option<f64>;

    fn create_accumulator(&self) -> Self::Accumulator {
        todo!("start an accumulator")
    }

    fn add_input(&self, high: &mut Self::Accumulator, reading: f64) {
        todo!("let {high:?} take in {reading}")
    }

    fn merge_accumulators(&self, highs: Vec<Self::Accumulator>) -> Self::Accumulator {
        todo!("merge {highs:?} into one")
    }

    fn extract_output(&self, high: Self::Accumulator) -> Option<f64> {
        todo!("turn {high:?} into the result")
    }
}
