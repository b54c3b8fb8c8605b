// Caught by: part_of_a_second
// Rounds the age down to whole seconds.

use mini_pipeline::prelude::*;

use crate::model::Message;

pub fn apply_transform(input: PCollection<Message>) -> PCollection<(&'static str, i32)> {
    input
        .apply(WithTimestamps::of(|message: &Message| {
            Timestamp::from_seconds(message.arrived_seconds - message.age_millis / 1000)
        }))
        .apply(Map::new(|message: Message| {
            (message.station, message.celsius)
        }))
}
