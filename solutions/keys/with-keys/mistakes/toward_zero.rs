// Caught by: frost
// Cuts the fraction off, which makes band 0 twice as wide as the others.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<f64>) -> PCollection<(i32, f64)> {
    input.apply(WithKeys::of(|reading: &f64| (reading / 10.0) as i32 * 10))
}
