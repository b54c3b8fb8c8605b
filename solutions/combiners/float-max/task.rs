use mini_pipeline::prelude::*;

/// The highest reading. NaN loses to every number, and 0.0 beats -0.0.
pub struct FloatMax;

impl CombineFn<f64> for FloatMax {
    // Every f64 can be a reading, so "nothing yet" needs a value outside them.
    //
    // NaN loses to everything, so an f64 that starts as NaN would do too, beside a flag
    // that says whether any reading has arrived.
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
        // `flatten` skips the workers that saw nothing, and `reduce` gives `None` if none is left.
        highs.into_iter().flatten().reduce(higher)
    }

    fn extract_output(&self, high: Option<f64>) -> Option<f64> {
        high
    }
}

/// Adding and merging share this rule, so they cannot disagree. NaN is settled first,
/// because `total_cmp` would rank it by its sign.
fn higher(a: f64, b: f64) -> f64 {
    if a.is_nan() || (!b.is_nan() && b.total_cmp(&a).is_gt()) {
        b
    } else {
        a
    }
}
