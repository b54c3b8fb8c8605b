// Caught by: example
// Drops the times without telling the runner about them.

use mini_pipeline::prelude::*;

use crate::model::Message;

pub fn apply_transform(input: PCollection<Message>) -> PCollection<(&'static str, i32)> {
    input.apply(Map::new(|message: Message| {
        (message.station, message.celsius)
    }))
}
