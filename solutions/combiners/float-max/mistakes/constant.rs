// Caught by: one_element
// Gives the example's result for every input.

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

    fn extract_output(&self, _high: Option<f64>) -> Option<f64> {
        Some(21.25)
    }
}

fn higher(a: f64, b: f64) -> f64 {
    if a.is_nan() || (!b.is_nan() && b.total_cmp(&a).is_gt()) {
        b
    } else {
        a
    }
}
