// Caught by: fractions
// Calculates in f32, which has only about seven digits.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<i32>) -> PCollection<f64> {
    input.apply(Map::new(|celsius: i32| {
        f64::from(celsius as f32 * 9.0 / 5.0 + 32.0)
    }))
}
