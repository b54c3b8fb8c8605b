// The lesson is in lessons/time/fixed-windows/README.md.
// Check your answer with: cargo test -p lesson-fixed-windows

use mini_pipeline::prelude::*;

/// Each station's high for each minute that starts at 15 seconds past.
pub fn apply_transform(
    input: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, i32)> {
    todo!("find the highs in {input:?}, one window at a time")
}
