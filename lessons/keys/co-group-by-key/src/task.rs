// The lesson is in lessons/keys/co-group-by-key/README.md.
// Check your answer with: cargo test -p lesson-co-group-by-key

use mini_pipeline::prelude::*;

/// Each station with the mean miss of its forecasts, if it has forecasts and readings.
pub fn apply_transform(
    forecasts: PCollection<(&'static str, i32)>,
    readings: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, Option<f64>)> {
    todo!("compare {forecasts:?} with {readings:?}")
}
