use mini_pipeline::prelude::*;

/// Each station with the median of its readings.
pub fn apply_transform(
    input: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, f64)> {
    input
        .apply(GroupByKey::create())
        .apply(Map::new(|(station, readings)| (station, median(readings))))
}

fn median(mut readings: Vec<i32>) -> f64 {
    // A group comes in no order. It is never empty, so the positions below exist.
    //
    // `readings.select_nth_unstable(position)` would find each middle without a full sort.
    readings.sort();
    // With an odd number of readings these are the same one.
    let lower = readings[(readings.len() - 1) / 2];
    let upper = readings[readings.len() / 2];
    // Floats first, because the sum of two i32s can overflow.
    (f64::from(lower) + f64::from(upper)) / 2.0
}
