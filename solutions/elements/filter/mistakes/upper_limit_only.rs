// Caught by: past_the_limits
// Forgets that a sensor can also read too low.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<f64>) -> PCollection<f64> {
    input.apply(Filter::by(|reading: &f64| *reading <= 60.0))
}
