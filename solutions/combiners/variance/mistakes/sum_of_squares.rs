// Caught by: near_a_billion
// Subtracts two huge numbers whose difference was rounded away.

use mini_pipeline::prelude::*;

pub struct VarianceFn;

impl CombineFn<f64> for VarianceFn {
    type Accumulator = (f64, f64, f64);
    type Output = f64;

    fn create_accumulator(&self) -> Self::Accumulator {
        (0.0, 0.0, 0.0)
    }

    fn add_input(&self, so_far: &mut Self::Accumulator, reading: f64) {
        so_far.0 += 1.0;
        so_far.1 += reading;
        so_far.2 += reading * reading;
    }

    fn merge_accumulators(&self, parts: Vec<Self::Accumulator>) -> Self::Accumulator {
        parts
            .iter()
            .fold((0.0, 0.0, 0.0), |a, b| (a.0 + b.0, a.1 + b.1, a.2 + b.2))
    }

    fn extract_output(&self, all: Self::Accumulator) -> f64 {
        let (count, sum, squares) = all;
        squares / count - (sum / count).powi(2)
    }
}
