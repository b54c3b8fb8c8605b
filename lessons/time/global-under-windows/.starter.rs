// The lesson is in lessons/time/global-under-windows/README.md.
// Check your answer with: cargo test -p lesson-global-under-windows

use mini_pipeline::prelude::*;

/// How many readings the network took in each minute that has any.
pub fn per_minute(readings: PCollection<i32>) -> PCollection<u64> {
    todo!("count {readings:?} minute by minute")
}

/// Each visited station, with the number of readings in the minute of the visit.
pub fn at_visits(
    readings: PCollection<i32>,
    visits: PCollection<&'static str>,
) -> PCollection<(&'static str, u64)> {
    todo!("tell each of {visits:?} how many of {readings:?} share its minute")
}
