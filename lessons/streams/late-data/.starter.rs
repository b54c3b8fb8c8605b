// The lesson is in lessons/streams/late-data/README.md.
// Check your answer with: cargo test -p lesson-late-data

use mini_pipeline::prelude::*;

/// Each station's lowest temperature in each minute, corrected by late readings.
pub fn apply_transform(
    input: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, i32)> {
    todo!("keep the frost report on {input:?} up to date")
}
