// Caught by: example_visits
// Drops the visits that found the network silent.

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
    let count = readings
        .apply(minutes())
        .apply(Count::globally().as_singleton_view());
    visits
        .apply(minutes())
        .apply(Map::with_side_input(
            &count,
            |station: &'static str, count: &u64| (station, *count),
        ))
        .apply(Filter::by(|(_, count): &(&'static str, u64)| *count > 0))
}

fn minutes() -> WindowInto {
    WindowInto::new(FixedWindows::of(Duration::from_secs(60)))
}
