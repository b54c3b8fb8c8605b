use mini_pipeline::prelude::*;

/// Each reading's station, and how far the reading lies above the mean of all readings.
pub fn apply_transform(input: PCollection<(String, i32)>) -> PCollection<(String, f64)> {
    // A view has no value yet. The runner fills it in before the step that reads it starts.
    let mean = input
        .apply(Map::new(|(_, reading): (String, i32)| reading))
        .apply(Mean::globally().as_singleton_view());

    // With no readings the view holds NaN, but then the closure is never called.
    input.apply(Map::with_side_input(
        &mean,
        |(station, reading): (String, i32), mean: &f64| (station, f64::from(reading) - mean),
    ))
}
