// Caught by: example
// Rounds to the nearest edge, which may be the upper one.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<f64>) -> PCollection<(i32, f64)> {
    input.apply(WithKeys::of(|reading: &f64| {
        (reading / 10.0).round() as i32 * 10
    }))
}
