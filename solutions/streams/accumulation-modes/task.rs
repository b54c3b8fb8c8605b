use std::collections::HashMap;

use mini_pipeline::prelude::*;

/// Counts for a display, which replaces a minute's figure with each pane.
pub fn for_display(input: PCollection<i32>) -> PCollection<u64> {
    // The display forgets the pane before, so each must tell the whole story.
    input
        .apply(minutes().accumulating_fired_panes())
        .apply(Count::globally().without_defaults())
}

/// Counts for a ledger, which adds each pane to a minute's figure.
pub fn for_ledger(input: PCollection<i32>) -> PCollection<u64> {
    // The ledger remembers, so each reading must be in exactly one pane.
    input
        .apply(minutes().discarding_fired_panes())
        .apply(Count::globally().without_defaults())
}

/// How many readings there were in all, given the panes sent to the display.
/// Each is `(minute, pane index, count)`.
pub fn total_from_display(panes: Vec<(i64, u32, u64)>) -> u64 {
    // The highest index replaces the others, in whatever order they came. A count
    // only grows, so keeping each minute's largest works too; for a mean it would not.
    let mut latest = HashMap::new();
    for (minute, index, count) in panes {
        let kept = latest.entry(minute).or_insert((index, count));
        *kept = (index, count).max(*kept);
    }
    latest.values().map(|(_, count)| count).sum()
}

fn minutes() -> WindowInto {
    let trigger = AfterWatermark::past_end_of_window().with_early_firings(AfterCount(1));
    WindowInto::new(FixedWindows::of(Duration::from_secs(60)))
        .triggering(trigger)
        .with_allowed_lateness(Duration::ZERO)
}
