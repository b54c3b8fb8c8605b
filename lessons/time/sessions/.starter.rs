// The lesson is in lessons/time/sessions/README.md.
// Check your answer with: cargo test -p lesson-sessions

use mini_pipeline::prelude::*;

/// The number of frost readings in each of a station's spells of frost.
pub fn apply_transform(
    input: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, u64)> {
    todo!("find the spells of frost in {input:?}, and count their readings")
}
