// Caught by: empty_input
// Follows Beam's documentation, and reports 0 degrees for no readings.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<i32>) -> PCollection<f64> {
    input
        .apply(Mean::globally())
        .apply(Map::new(|mean: f64| if mean.is_nan() { 0.0 } else { mean }))
}
