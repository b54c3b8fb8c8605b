// Caught by: mild_readings
// Counts only frost, but by then the mild readings have shaped the sessions.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    input: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, u64)> {
    input
        .apply(WindowInto::new(Sessions::with_gap(Duration::from_secs(10))))
        .apply(Map::new(|(station, celsius): (&'static str, i32)| {
            (station, u64::from(celsius < 0))
        }))
        .apply(Sum::per_key())
        .apply(Filter::by(|(_, count): &(&'static str, u64)| *count > 0))
}
