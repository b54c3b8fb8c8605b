// Caught by: visits_need_only_counts
// Gathers each minute's readings only to take the length of the list.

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
    let all = readings
        .apply(minutes())
        .apply(Map::new(|celsius: i32| vec![celsius]))
        .apply(
            Combine::globally(BinaryFn::new(Vec::new(), |a: Vec<i32>, b: Vec<i32>| {
                [a, b].concat()
            }))
            .as_singleton_view(),
        );
    visits.apply(minutes()).apply(Map::with_side_input(
        &all,
        |station: &'static str, all: &Vec<i32>| (station, all.len() as u64),
    ))
}

fn minutes() -> WindowInto {
    WindowInto::new(FixedWindows::of(Duration::from_secs(60)))
}
