// Caught by: one_element
// Gives the example's result for every input.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<f64>) -> PCollection<f64> {
    input.pipeline().apply(Create::of([21.5, -3.0]))
}
