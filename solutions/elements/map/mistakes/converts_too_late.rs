// Caught by: extremes
// Multiplies as an i32, which overflows.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<i32>) -> PCollection<f64> {
    input.apply(Map::new(|celsius: i32| f64::from(celsius * 9) / 5.0 + 32.0))
}
