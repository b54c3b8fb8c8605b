// The lesson is in lessons/keys/group-by-key/README.md.
// Check your answer with: cargo test -p lesson-group-by-key

use mini_pipeline::prelude::*;

/// Each station with the median of its readings.
pub fn apply_transform(
    input: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, f64)> {
    todo!("find each station's median in {input:?}")
}
