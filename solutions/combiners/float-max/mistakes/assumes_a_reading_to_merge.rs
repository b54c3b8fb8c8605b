// Caught by: example
// Panics when all the accumulators of a merge are empty.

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
        Some(
            highs
                .into_iter()
                .flatten()
                .reduce(higher)
                .expect("some worker saw a reading"),
        )
    }

    fn extract_output(&self, high: Option<f64>) -> Option<f64> {
        high
    }
}

fn higher(a: f64, b: f64) -> f64 {
    if a.is_nan() || (!b.is_nan() && b.total_cmp(&a).is_gt()) {
        b
    } else {
        a
    }
}
