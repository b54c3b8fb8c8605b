// The lesson is in lessons/keys/with-keys/README.md.
// Check your answer with: cargo test -p lesson-with-keys

use mini_pipeline::prelude::*;

/// Each reading, keyed by the lower edge of its ten-degree band.
pub fn apply_transform(input: PCollection<f64>) -> PCollection<(i32, f64)> {
    todo!("give a key to each reading in {input:?}")
}
