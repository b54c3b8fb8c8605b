// Caught by: small_accumulator
// Right, but every reading travels to the merge.

use mini_pipeline::prelude::*;

pub struct FloatMax;

impl CombineFn<f64> for FloatMax {
    type Accumulator = Vec<f64>;
    type Output = Option<f64>;

    fn create_accumulator(&self) -> Vec<f64> {
        Vec::new()
    }

    fn add_input(&self, high: &mut Vec<f64>, reading: f64) {
        high.push(reading);
    }

    fn merge_accumulators(&self, highs: Vec<Vec<f64>>) -> Vec<f64> {
        highs.concat()
    }

    fn extract_output(&self, high: Vec<f64>) -> Option<f64> {
        high.into_iter().reduce(higher)
    }
}

fn higher(a: f64, b: f64) -> f64 {
    if a.is_nan() || (!b.is_nan() && b.total_cmp(&a).is_gt()) {
        b
    } else {
        a
    }
}
