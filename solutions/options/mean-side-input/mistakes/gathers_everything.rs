// Caught by: readings_stay_put
// Sends every reading to one worker, which does the whole job.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<(String, i32)>) -> PCollection<(String, f64)> {
    input
        .apply(WithKeys::of(|_: &(String, i32)| 0))
        .apply(GroupByKey::create())
        .apply(FlatMap::new(|(_, all): (i32, Vec<(String, i32)>)| {
            let mean = all.iter().map(|pair| f64::from(pair.1)).sum::<f64>() / all.len() as f64;
            let anomaly = |(station, reading)| (station, f64::from(reading) - mean);
            all.into_iter().map(anomaly).collect::<Vec<_>>()
        }))
}
