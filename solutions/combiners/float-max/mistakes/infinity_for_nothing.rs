// Caught by: only_failures
// Starts from -inf, and cannot tell that from what a station sent.

use mini_pipeline::prelude::*;

pub struct FloatMax;

impl CombineFn<f64> for FloatMax {
    type Accumulator = f64;
    type Output = Option<f64>;

    fn create_accumulator(&self) -> f64 {
        f64::NEG_INFINITY
    }

    fn add_input(&self, high: &mut f64, reading: f64) {
        *high = higher(*high, reading);
    }

    fn merge_accumulators(&self, highs: Vec<f64>) -> f64 {
        highs.into_iter().fold(f64::NEG_INFINITY, higher)
    }

    fn extract_output(&self, high: f64) -> Option<f64> {
        (high != f64::NEG_INFINITY).then_some(high)
    }
}

fn higher(a: f64, b: f64) -> f64 {
    if a.is_nan() || (!b.is_nan() && b.total_cmp(&a).is_gt()) {
        b
    } else {
        a
    }
}
