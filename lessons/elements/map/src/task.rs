// The lesson is in lessons/elements/map/README.md.
// Check your answer with: cargo test -p lesson-map

use mini_pipeline::prelude::*;

/// Each reading in degrees Fahrenheit.
pub fn apply_transform(input: PCollection<i32>) -> PCollection<f64> {
    todo!("convert each reading in {input:?}")
}
