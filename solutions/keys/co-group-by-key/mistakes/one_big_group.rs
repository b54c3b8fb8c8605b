// Caught by: stations_stay_apart
// Gathers both collections under one key, and matches the stations there.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    forecasts: PCollection<(&'static str, i32)>,
    readings: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, Option<f64>)> {
    let readings = readings.apply(Map::new(|reading| ((), reading)));
    forecasts
        .apply(Map::new(|forecast| ((), forecast)))
        .apply(CoGroupByKey::with(&readings))
        .apply(FlatMap::new(|(_, (said, was))| join([said, was])))
}

fn join(sides: [Vec<(&str, i32)>; 2]) -> Vec<(&str, Option<f64>)> {
    let mut stations = std::collections::BTreeMap::<_, [Vec<i32>; 2]>::new();
    for (side, values) in sides.into_iter().enumerate() {
        for (station, value) in values {
            stations.entry(station).or_default()[side].push(value);
        }
    }
    Vec::from_iter(stations.into_iter().map(|(station, [said, was])| {
        let misses = said.iter().flat_map(|f| was.iter().map(|r| f.abs_diff(*r)));
        let total: f64 = misses.map(f64::from).sum();
        let pairs = said.len() * was.len();
        (station, (pairs > 0).then(|| total / pairs as f64))
    }))
}
