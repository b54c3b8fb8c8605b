// The lesson is in lessons/streams/processing-time/README.md.
// Check your answer with: cargo test -p lesson-processing-time

use mini_pipeline::prelude::*;

/// Each station's highest wind speed in each five minutes, reported by the clock.
pub fn apply_transform(
    input: PCollection<(&'static str, u32)>,
) -> PCollection<(&'static str, u32)> {
    todo!("report the gusts in {input:?} without waiting for the watermark")
}
