// Caught by: stations_stay_apart
// Gathers the whole network under one key, and sorts out the stations there.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    input: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, f64)> {
    input
        .apply(Map::new(|reading| ((), reading)))
        .apply(GroupByKey::create())
        .apply(FlatMap::new(
            |(_, mut all): ((), Vec<(&'static str, i32)>)| {
                all.sort();
                let rows = all.chunk_by(|a, b| a.0 == b.0);
                Vec::from_iter(rows.map(|row| {
                    let ((station, lower), (_, upper)) =
                        (row[(row.len() - 1) / 2], row[row.len() / 2]);
                    (station, f64::from(lower).midpoint(upper.into()))
                }))
            },
        ))
}
