// Caught by: fresh_measurement
// Rounds the temperature to satisfy the compiler, so it still tells messages apart.

use mini_pipeline::prelude::*;

use crate::model::{Message, Slot};

pub fn apply_transform(input: PCollection<Message>) -> PCollection<(Slot, u64)> {
    input
        .apply(Map::new(|(station, hour, degrees): Message| {
            ((station, hour), degrees as i32)
        }))
        .apply(Count::per_element())
        .apply(Map::new(|((slot, _), count): ((Slot, i32), u64)| {
            (slot, count)
        }))
        .apply(Filter::by(|(_, count): &(Slot, u64)| *count > 1))
}
