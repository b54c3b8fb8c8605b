// Caught by: your_own_combiner
// Borrows the accumulator of the built-in Mean.

use mini_pipeline::prelude::*;

pub struct WeightedMeanFn;

impl CombineFn<(f64, u32)> for WeightedMeanFn {
    type Accumulator = mini_pipeline::MeanAccumulator;
    type Output = f64;

    fn create_accumulator(&self) -> Self::Accumulator {
        Default::default()
    }

    fn add_input(&self, so_far: &mut Self::Accumulator, (temperature, minutes): (f64, u32)) {
        so_far.sum += temperature * f64::from(minutes);
        so_far.count += u64::from(minutes);
    }

    fn merge_accumulators(&self, parts: Vec<Self::Accumulator>) -> Self::Accumulator {
        CombineFn::<f64>::merge_accumulators(&MeanFn, parts)
    }

    fn extract_output(&self, all: Self::Accumulator) -> f64 {
        CombineFn::<f64>::extract_output(&MeanFn, all)
    }
}
