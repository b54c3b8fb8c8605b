// Caught by: fractions
// Divides between integers, so the fraction is gone before the conversion.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<i32>) -> PCollection<f64> {
    input.apply(Map::new(|celsius: i32| f64::from(celsius * 9 / 5 + 32)))
}
