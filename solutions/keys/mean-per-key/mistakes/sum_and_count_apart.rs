// Caught by: one_pass
// Aggregates twice, and moves both results again to match them up.

use mini_pipeline::prelude::*;

use crate::model::{Message, Station};

pub fn apply_transform(input: PCollection<Message>) -> PCollection<(Station, f64)> {
    let readings = input.apply(FlatMap::new(|(station, reading): Message| {
        reading.map(|degrees| (station, f64::from(degrees)))
    }));
    let counts = readings.apply(Count::per_key());
    readings
        .apply(Sum::per_key())
        .apply(CoGroupByKey::with(&counts))
        .apply(Map::new(
            |(station, (sum, count)): (Station, (Vec<f64>, Vec<u64>))| {
                (station, sum[0] / count[0] as f64)
            },
        ))
}
