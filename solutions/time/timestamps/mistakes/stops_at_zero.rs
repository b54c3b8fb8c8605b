// Caught by: before_time_zero
// Assumes that nothing happened before time zero.

use mini_pipeline::prelude::*;

use crate::model::Message;

pub fn apply_transform(input: PCollection<Message>) -> PCollection<(&'static str, i32)> {
    input
        .apply(WithTimestamps::of(|message: &Message| {
            Timestamp::from_millis((message.arrived_seconds * 1000 - message.age_millis).max(0))
        }))
        .apply(Map::new(|message: Message| {
            (message.station, message.celsius)
        }))
}
