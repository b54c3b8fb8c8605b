// The lesson is in lessons/time/timestamps/README.md.
// Check your answer with: cargo test -p lesson-timestamps

use mini_pipeline::prelude::*;

use crate::model::Message;

/// Each station and temperature, stamped with the moment of measuring.
pub fn apply_transform(input: PCollection<Message>) -> PCollection<(&'static str, i32)> {
    todo!("tell the runner when each reading in {input:?} was taken")
}
