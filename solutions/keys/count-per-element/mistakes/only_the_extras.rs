// Caught by: example
// Leaves each slot's first message out of its count.

use mini_pipeline::prelude::*;

use crate::model::{Message, Slot};

pub fn apply_transform(input: PCollection<Message>) -> PCollection<(Slot, u64)> {
    input
        .apply(Map::new(|(station, hour, _): Message| (station, hour)))
        .apply(Count::per_element())
        .apply(Filter::by(|(_, count): &(Slot, u64)| *count > 1))
        .apply(Map::new(|(slot, count): (Slot, u64)| (slot, count - 1)))
}
