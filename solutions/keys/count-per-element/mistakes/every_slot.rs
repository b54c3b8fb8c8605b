// Caught by: example
// Also reports the slots that had just one message.

use mini_pipeline::prelude::*;

use crate::model::{Message, Slot};

pub fn apply_transform(input: PCollection<Message>) -> PCollection<(Slot, u64)> {
    input
        .apply(Map::new(|(station, hour, _): Message| (station, hour)))
        .apply(Count::per_element())
}
