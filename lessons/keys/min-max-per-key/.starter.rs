// The lesson is in lessons/keys/min-max-per-key/README.md.
// Check your answer with: cargo test -p lesson-min-max-per-key

use mini_pipeline::prelude::*;

/// Each station with its lowest and its highest reading.
pub fn apply_transform(
    input: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, (i32, i32))> {
    todo!("find each station's low and high in {input:?}")
}
