// Caught by: example
// Answers true for the readings that should go.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<f64>) -> PCollection<f64> {
    input.apply(Filter::by(|reading: &f64| {
        *reading < -90.0 || *reading > 60.0
    }))
}
