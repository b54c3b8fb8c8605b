// Caught by: small_accumulator
// Right, but every reading travels to the merge.

use mini_pipeline::prelude::*;
use num_traits::ToPrimitive;

pub struct MyMean;

impl<T: ToPrimitive> CombineFn<T> for MyMean {
    type Accumulator = Vec<f64>;
    type Output = f64;

    fn create_accumulator(&self) -> Vec<f64> {
        Vec::new()
    }

    fn add_input(&self, accumulator: &mut Vec<f64>, reading: T) {
        accumulator.push(reading.to_f64().expect("every built-in number converts"));
    }

    fn merge_accumulators(&self, accumulators: Vec<Vec<f64>>) -> Vec<f64> {
        accumulators.concat()
    }

    fn extract_output(&self, accumulator: Vec<f64>) -> f64 {
        accumulator.iter().sum::<f64>() / accumulator.len() as f64
    }
}
