// Caught by: failed_reading
// No number is greater than NaN, so a NaN wins if it comes first.

use mini_pipeline::prelude::*;

pub struct FloatMax;

impl CombineFn<f64> for FloatMax {
    type Accumulator = Option<f64>;
    type Output = Option<f64>;

    fn create_accumulator(&self) -> Option<f64> {
        None
    }

    fn add_input(&self, high: &mut Option<f64>, reading: f64) {
        *high = Some(match *high {
            None => reading,
            Some(so_far) => higher(so_far, reading),
        });
    }

    fn merge_accumulators(&self, highs: Vec<Option<f64>>) -> Option<f64> {
        highs.into_iter().flatten().reduce(higher)
    }

    fn extract_output(&self, high: Option<f64>) -> Option<f64> {
        high
    }
}

fn higher(a: f64, b: f64) -> f64 {
    if b > a { b } else { a }
}
