// Caught by: small_accumulator
// Stable, but the accumulator holds every reading.

use mini_pipeline::prelude::*;

pub struct VarianceFn;

impl CombineFn<f64> for VarianceFn {
    type Accumulator = Vec<f64>;
    type Output = f64;

    fn create_accumulator(&self) -> Self::Accumulator {
        Vec::new()
    }

    fn add_input(&self, kept: &mut Self::Accumulator, reading: f64) {
        kept.push(reading);
    }

    fn merge_accumulators(&self, parts: Vec<Self::Accumulator>) -> Self::Accumulator {
        parts.concat()
    }

    fn extract_output(&self, all: Self::Accumulator) -> f64 {
        let count = all.len() as f64;
        let mean = all.iter().sum::<f64>() / count;
        all.iter().map(|x| (x - mean).powi(2)).sum::<f64>() / count
    }
}
