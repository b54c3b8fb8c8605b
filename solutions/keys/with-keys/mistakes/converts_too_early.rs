// Caught by: slight_frost
// Divides the right way, but the conversion has already turned -0.5 into 0.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<f64>) -> PCollection<(i32, f64)> {
    input.apply(WithKeys::of(|reading: &f64| {
        (*reading as i32).div_euclid(10) * 10
    }))
}
