// Caught by: on_the_limits
// Drops readings of exactly -90 and 60.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<f64>) -> PCollection<f64> {
    input.apply(Filter::by(|reading: &f64| {
        *reading > -90.0 && *reading < 60.0
    }))
}
