// Caught by: small_accumulator
// Right, but the accumulator holds every reading.

use mini_pipeline::prelude::*;

pub struct WeightedMeanFn;

impl CombineFn<(f64, u32)> for WeightedMeanFn {
    type Accumulator = Vec<(f64, u32)>;
    type Output = f64;

    fn create_accumulator(&self) -> Self::Accumulator {
        Vec::new()
    }

    fn add_input(&self, kept: &mut Self::Accumulator, reading: (f64, u32)) {
        kept.push(reading);
    }

    fn merge_accumulators(&self, parts: Vec<Self::Accumulator>) -> Self::Accumulator {
        parts.concat()
    }

    fn extract_output(&self, all: Self::Accumulator) -> f64 {
        let minutes: f64 = all.iter().map(|r| f64::from(r.1)).sum();
        all.iter().map(|r| r.0 * f64::from(r.1)).sum::<f64>() / minutes
    }
}
