// Caught by: example
// Stamps the moment of arrival, so a delayed reading seems recent.

use mini_pipeline::prelude::*;

use crate::model::Message;

pub fn apply_transform(input: PCollection<Message>) -> PCollection<(&'static str, i32)> {
    input
        .apply(WithTimestamps::of(|message: &Message| {
            Timestamp::from_seconds(message.arrived_seconds)
        }))
        .apply(Map::new(|message: Message| {
            (message.station, message.celsius)
        }))
}
