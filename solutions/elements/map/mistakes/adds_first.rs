// Caught by: example
// Adds 32 before scaling, so the 32 is scaled too.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<i32>) -> PCollection<f64> {
    input.apply(Map::new(|celsius: i32| (f64::from(celsius) + 32.0) * 1.8))
}
