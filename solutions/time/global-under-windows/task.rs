use mini_pipeline::prelude::*;

/// How many readings the network took in each minute that has any.
pub fn per_minute(readings: PCollection<i32>) -> PCollection<u64> {
    // A collection cannot hold a 0 for each of the endless silent minutes.
    readings
        .apply(minutes())
        .apply(Count::globally().without_defaults())
}

/// Each visited station, with the number of readings in the minute of the visit.
pub fn at_visits(
    readings: PCollection<i32>,
    visits: PCollection<&'static str>,
) -> PCollection<(&'static str, u64)> {
    // A view is asked about one window at a time, so it can answer 0 for a silent one.
    let count = readings
        .apply(minutes())
        .apply(Count::globally().as_singleton_view());

    // A visit's own window chooses which count it reads.
    visits.apply(minutes()).apply(Map::with_side_input(
        &count,
        |station: &'static str, count: &u64| (station, *count),
    ))
}

fn minutes() -> WindowInto {
    WindowInto::new(FixedWindows::of(Duration::from_secs(60)))
}
