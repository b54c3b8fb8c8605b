// Caught by: cost
// Right, but every reading crosses between workers.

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
        .apply(FlatMap::new(|(station, all): (Station, Vec<Reading>)| {
            let latest = all.into_iter().max_by_key(|reading| reading.time);
            latest.map(|reading| (station, reading))
        }))
}
