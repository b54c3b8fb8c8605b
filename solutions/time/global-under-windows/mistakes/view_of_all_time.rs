// Caught by: example_visits
// The view has no windows, so every visit reads the grand total.

use mini_pipeline::prelude::*;

pub fn per_minute(readings: PCollection<i32>) -> PCollection<u64> {
    readings
        .apply(minutes())
        .apply(Count::globally().without_defaults())
}

pub fn at_visits(
    readings: PCollection<i32>,
    visits: PCollection<&'static str>,
) -> PCollection<(&'static str, u64)> {
    let count = readings.apply(Count::globally().as_singleton_view());
    visits.apply(minutes()).apply(Map::with_side_input(
        &count,
        |station: &'static str, count: &u64| (station, *count),
    ))
}

fn minutes() -> WindowInto {
    WindowInto::new(FixedWindows::of(Duration::from_secs(60)))
}
