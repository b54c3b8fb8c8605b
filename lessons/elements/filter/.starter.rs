// The lesson is in lessons/elements/filter/README.md.
// Check your answer with: cargo test -p lesson-filter

use mini_pipeline::prelude::*;

/// The readings that could be real.
pub fn apply_transform(input: PCollection<f64>) -> PCollection<f64> {
    todo!("drop the impossible readings from {input:?}")
}
