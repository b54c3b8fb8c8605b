// The lesson is in lessons/streams/accumulation-modes/README.md.
// Check your answer with: cargo test -p lesson-accumulation-modes

use mini_pipeline::prelude::*;

/// Counts for a display, which replaces a minute's figure with each pane.
pub fn for_display(input: PCollection<i32>) -> PCollection<u64> {
    todo!("count {input:?} for the display")
}

/// Counts for a ledger, which adds each pane to a minute's figure.
pub fn for_ledger(input: PCollection<i32>) -> PCollection<u64> {
    todo!("count {input:?} for the ledger")
}

/// How many readings there were in all, given the panes sent to the display.
/// Each is `(minute, pane index, count)`.
pub fn total_from_display(panes: Vec<(i64, u32, u64)>) -> u64 {
    todo!("find the number of readings behind {panes:?}")
}
