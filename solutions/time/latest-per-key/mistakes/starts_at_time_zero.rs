// Caught by: before_time_zero
// Its made-up first reading beats every real one from before time zero.

use mini_pipeline::prelude::*;

use crate::model::{Message, Reading, Station};

pub fn apply_transform(input: PCollection<Message>) -> PCollection<(Station, Reading)> {
    let nothing = Reading {
        celsius: 0,
        time: Timestamp::from_seconds(0),
    };
    let later = |a: Reading, b: Reading| if a.time > b.time { a } else { b };
    input
        .apply(Reify::windows())
        .apply(FlatMap::new(|message: Windowed<Message>| {
            let (station, celsius) = message.value;
            let time = message.timestamp;
            celsius.map(|celsius| (station, Reading { celsius, time }))
        }))
        .apply(Combine::per_key(BinaryFn::new(nothing, later)))
}
