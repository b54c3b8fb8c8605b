// The lesson is in lessons/time/sliding-windows/README.md.
// Check your answer with: cargo test -p lesson-sliding-windows

use mini_pipeline::prelude::*;

/// Each station's mean over 30 seconds, for a new window every 10 seconds.
pub fn apply_transform(
    input: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, f64)> {
    todo!("turn {input:?} into a moving mean")
}
