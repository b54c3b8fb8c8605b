// The lesson is in lessons/streams/late-sessions/README.md.
// Check your answer with: cargo test -p lesson-late-sessions

use mini_pipeline::prelude::*;

/// One pane of a storm: its station, its window and its number of strikes.
type Row = (&'static str, (Window, u64));

/// The number of strikes in each station's storms, corrected for five minutes.
pub fn storms(strikes: PCollection<&'static str>) -> PCollection<(&'static str, u64)> {
    todo!("count the storms in {strikes:?}, late strikes included")
}

/// The rows that no other row has replaced.
pub fn current_storms(rows: PCollection<Row>) -> PCollection<Row> {
    todo!("leave out those of {rows:?} that are out of date")
}
