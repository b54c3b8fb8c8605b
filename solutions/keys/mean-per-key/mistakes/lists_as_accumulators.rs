// Caught by: small_accumulators
// Few values cross, but each is a list of all the readings that a worker saw.

use mini_pipeline::prelude::*;

use crate::model::{Message, Station};

pub fn apply_transform(input: PCollection<Message>) -> PCollection<(Station, f64)> {
    let join = |a: Vec<i32>, b: Vec<i32>| [a, b].concat();
    input
        .apply(FlatMap::new(|(station, reading): Message| {
            reading.map(|degrees| (station, vec![degrees]))
        }))
        .apply(Combine::per_key(BinaryFn::new(Vec::new(), join)))
        .apply(Map::new(|(station, readings): (Station, Vec<i32>)| {
            (
                station,
                readings.iter().copied().map(f64::from).sum::<f64>() / readings.len() as f64,
            )
        }))
}
