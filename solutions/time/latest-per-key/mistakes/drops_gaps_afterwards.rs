// Caught by: gap_comes_last
// A gap wins, and takes the station off the map.

use mini_pipeline::prelude::*;

use crate::model::{Message, Reading, Station};

/// Each station's latest reading, with the time at which it was taken.
pub fn apply_transform(input: PCollection<Message>) -> PCollection<(Station, Reading)> {
    input
        .apply(Reify::windows())
        .apply(Map::new(|message: Windowed<Message>| {
            let (station, celsius) = message.value;
            let time = message.timestamp;
            (station, celsius.map(|celsius| Reading { celsius, time }))
        }))
        .apply(Latest::per_key())
        .apply(FlatMap::new(
            |(station, reading): (Station, Option<Reading>)| {
                reading.map(|reading| (station, reading))
            },
        ))
}
