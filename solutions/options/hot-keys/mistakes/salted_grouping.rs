// Caught by: readings_stay_put
// Has narrow merges, but still brings all of a station's readings to one worker.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<(String, i32)>) -> PCollection<(String, f64)> {
    input
        .apply(Map::new(|(station, reading): (String, i32)| {
            ((station, reading.rem_euclid(10)), reading)
        }))
        .apply(GroupByKey::create())
        .apply(Map::new(
            |((station, _), part): ((String, i32), Vec<i32>)| (station, part),
        ))
        .apply(GroupByKey::create())
        .apply(Map::new(|(station, parts): (String, Vec<Vec<i32>>)| {
            let all = parts.concat();
            let sum: f64 = all.iter().copied().map(f64::from).sum();
            (station, sum / all.len() as f64)
        }))
}
