// The lesson is in lessons/streams/composite-triggers/README.md.
// Check your answer with: cargo test -p lesson-composite-triggers

use mini_pipeline::prelude::*;

/// A station and some millimetres of rain.
type Rain = (&'static str, u64);

/// Each station's rain since its last batch.
pub fn for_archive(input: PCollection<Rain>) -> PCollection<Rain> {
    todo!("send {input:?} in batches that are full or have waited long enough")
}

/// Each station's rain so far.
pub fn for_radio(input: PCollection<Rain>) -> PCollection<Rain> {
    todo!("send the totals of {input:?} at once, and then seldom")
}
