// Caught by: example
// A combine's result is stamped with the end of its window.

use mini_pipeline::prelude::*;

use crate::model::{Message, Reading, Station};

/// Each station's latest reading, with the time at which it was taken.
pub fn apply_transform(input: PCollection<Message>) -> PCollection<(Station, Reading)> {
    input
        .apply(Filter::by(|(_, celsius): &Message| celsius.is_some()))
        .apply(Latest::per_key())
        .apply(Reify::windows())
        .apply(FlatMap::new(|message: Windowed<Message>| {
            let (station, celsius) = message.value;
            let time = message.timestamp;
            celsius.map(|celsius| (station, Reading { celsius, time }))
        }))
}
