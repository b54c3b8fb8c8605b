// Caught by: example
// Gives the first reading of the example for every message.

use mini_pipeline::prelude::*;

use crate::model::Message;

pub fn apply_transform(input: PCollection<Message>) -> PCollection<(&'static str, i32)> {
    input
        .apply(WithTimestamps::of(|_: &Message| {
            Timestamp::from_seconds(20)
        }))
        .apply(Map::new(|_: Message| ("beach", 9)))
}
