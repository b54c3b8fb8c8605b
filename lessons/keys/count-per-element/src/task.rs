// The lesson is in lessons/keys/count-per-element/README.md.
// Check your answer with: cargo test -p lesson-count-per-element

use mini_pipeline::prelude::*;

use crate::model::{Message, Slot};

/// The slots that have more than one message, and how many each has.
pub fn apply_transform(input: PCollection<Message>) -> PCollection<(Slot, u64)> {
    todo!("find the repeated slots in {input:?}")
}
