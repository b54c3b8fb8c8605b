use mini_pipeline::prelude::*;

/// Each station with the mean miss of its forecasts, if it has forecasts and readings.
pub fn apply_transform(
    forecasts: PCollection<(&'static str, i32)>,
    readings: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, Option<f64>)> {
    // Nothing is filtered out, so this is an outer join: every station is listed.
    forecasts
        .apply(CoGroupByKey::with(&readings))
        .apply(Map::new(
            |(station, (said, was)): (_, (Vec<i32>, Vec<i32>))| (station, mean_miss(&said, &was)),
        ))
}

fn mean_miss(forecasts: &[i32], readings: &[i32]) -> Option<f64> {
    let pairs = forecasts.len() * readings.len();
    if pairs == 0 {
        return None;
    }
    // Each with each. The lists have no order, so pairing them by position would be a lottery.
    //
    // As an iterator, the misses are:
    //     forecasts.iter().flat_map(|f| readings.iter().map(|r| f.abs_diff(*r)))
    let mut total = 0.0;
    for &forecast in forecasts {
        for &reading in readings {
            total += f64::from(forecast.abs_diff(reading));
        }
    }
    Some(total / pairs as f64)
}
