// Caught by: example
// Divides by zero pairs.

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
                let misses: Vec<f64> = pairs.map(|(f, r)| f64::from(f.abs_diff(r))).collect();
                let mean = misses.iter().sum::<f64>() / misses.len() as f64;
                (station, Some(mean))
            },
        ))
}
