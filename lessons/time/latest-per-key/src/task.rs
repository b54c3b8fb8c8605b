// The lesson is in lessons/time/latest-per-key/README.md.
// Check your answer with: cargo test -p lesson-latest-per-key

use mini_pipeline::prelude::*;

use crate::model::{Message, Reading, Station};

/// Each station's latest reading, with the time at which it was taken.
pub fn apply_transform(input: PCollection<Message>) -> PCollection<(Station, Reading)> {
    todo!("find each station's latest reading in {input:?}")
}
