// Caught by: extremes
// Overflows when a forecast and a reading are far apart.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    forecasts: PCollection<(&'static str, i32)>,
    readings: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, Option<f64>)> {
    forecasts
        .apply(CoGroupByKey::with(&readings))
        .apply(Map::new(
            |(station, (forecasts, readings)): (_, (Vec<i32>, Vec<i32>))| {
                let pairs = forecasts
                    .iter()
                    .flat_map(|f| readings.iter().map(move |r| (*f, *r)));
                let misses: Vec<f64> = pairs.map(|(f, r)| f64::from((f - r).abs())).collect();
                let mean = misses.iter().sum::<f64>() / misses.len() as f64;
                (station, (!misses.is_empty()).then_some(mean))
            },
        ))
}
