// Caught by: example
// Takes the end of a group for the latest, though a group has no order.

use mini_pipeline::prelude::*;

use crate::model::{Message, Reading, Station};

pub fn apply_transform(input: PCollection<Message>) -> PCollection<(Station, Reading)> {
    input
        .apply(Reify::windows())
        .apply(FlatMap::new(|message: Windowed<Message>| {
            let (station, celsius) = message.value;
            let time = message.timestamp;
            celsius.map(|celsius| (station, Reading { celsius, time }))
        }))
        .apply(GroupByKey::create())
        .apply(Map::new(|(station, all): (Station, Vec<Reading>)| {
            (station, all[all.len() - 1])
        }))
}
