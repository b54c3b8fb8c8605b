// Caught by: example
// The merge keeps the first accumulator's `seen`, so an empty one erases the others.

use mini_pipeline::prelude::*;

pub struct FloatMax;

#[derive(Clone, Debug)]
pub struct High {
    seen: bool,
    value: f64,
}

impl CombineFn<f64> for FloatMax {
    type Accumulator = High;
    type Output = Option<f64>;

    fn create_accumulator(&self) -> High {
        High {
            seen: false,
            value: f64::NAN,
        }
    }

    fn add_input(&self, high: &mut High, reading: f64) {
        high.seen = true;
        high.value = higher(high.value, reading);
    }

    fn merge_accumulators(&self, highs: Vec<High>) -> High {
        highs
            .into_iter()
            .reduce(|left, right| High {
                value: higher(left.value, right.value),
                ..left
            })
            .unwrap_or_else(|| self.create_accumulator())
    }

    fn extract_output(&self, high: High) -> Option<f64> {
        high.seen.then_some(high.value)
    }
}

fn higher(a: f64, b: f64) -> f64 {
    if a.is_nan() || (!b.is_nan() && b.total_cmp(&a).is_gt()) {
        b
    } else {
        a
    }
}
