// Caught by: one_pass
// The means are right, but every reading crosses between workers.

use mini_pipeline::prelude::*;

use crate::model::{Message, Station};

pub fn apply_transform(input: PCollection<Message>) -> PCollection<(Station, f64)> {
    input
        .apply(FlatMap::new(|(station, reading): Message| {
            reading.map(|degrees| (station, degrees))
        }))
        .apply(GroupByKey::create())
        .apply(Map::new(|(station, readings): (Station, Vec<i32>)| {
            (
                station,
                readings.iter().copied().map(f64::from).sum::<f64>() / readings.len() as f64,
            )
        }))
}
