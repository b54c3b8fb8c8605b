// The lesson is in lessons/capstone/live-dashboard/README.md.
// Check your answer with: cargo test -p lesson-live-dashboard

use mini_pipeline::prelude::*;

use crate::status::Status;

type Station = &'static str;

/// A station, the number that it gave the reading, and the degrees.
type Reading = (Station, u64, i32);

/// How many readings each station has in each minute, and the lowest, kept up to date.
pub fn rows(input: PCollection<Reading>) -> PCollection<(Station, (u64, i32))> {
    todo!("keep the rows of {input:?} up to date")
}

/// Each change in a station's status.
pub fn statuses(input: PCollection<Reading>) -> PCollection<(Station, Status)> {
    todo!("follow the stations of {input:?}")
}
