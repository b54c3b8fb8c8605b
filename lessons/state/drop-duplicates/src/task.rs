// The lesson is in lessons/state/drop-duplicates/README.md.
// Check your answer with: cargo test -p lesson-drop-duplicates

use mini_pipeline::prelude::*;

/// A station, the number that it gave the reading, and the degrees.
type Reading = (&'static str, u64, i32);

/// Each reading once, as soon as it arrives.
pub fn apply_transform(input: PCollection<Reading>) -> PCollection<Reading> {
    todo!("drop the copies from {input:?}")
}
