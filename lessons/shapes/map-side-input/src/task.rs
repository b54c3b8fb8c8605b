// The lesson is in lessons/shapes/map-side-input/README.md.
// Check your answer with: cargo test -p lesson-map-side-input

use mini_pipeline::prelude::*;

/// Each reading with all of its station's corrections added.
pub fn apply_transform(
    readings: PCollection<(&'static str, i32)>,
    corrections: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, i32)> {
    todo!("look up each of {readings:?} in {corrections:?}")
}
