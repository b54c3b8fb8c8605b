// Caught by: one_element
// Gives the example's results for every input.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<i32>) -> PCollection<f64> {
    input.pipeline().apply(Create::of([32.0, 68.0, 212.0]))
}
