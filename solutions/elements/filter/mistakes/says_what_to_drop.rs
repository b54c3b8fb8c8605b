// Caught by: not_a_number
// NaN is neither too low nor too high, so it stays.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<f64>) -> PCollection<f64> {
    input.apply(Filter::by(|reading: &f64| {
        !(*reading < -90.0 || *reading > 60.0)
    }))
}
