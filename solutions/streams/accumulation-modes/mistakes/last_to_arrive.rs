// Caught by: out_of_order
// Lets a stale pane replace a newer one.

use std::collections::HashMap;

use mini_pipeline::prelude::*;

pub fn for_display(input: PCollection<i32>) -> PCollection<u64> {
    input
        .apply(minutes().accumulating_fired_panes())
        .apply(Count::globally().without_defaults())
}

pub fn for_ledger(input: PCollection<i32>) -> PCollection<u64> {
    input
        .apply(minutes().discarding_fired_panes())
        .apply(Count::globally().without_defaults())
}

pub fn total_from_display(panes: Vec<(i64, u32, u64)>) -> u64 {
    let mut latest = HashMap::new();
    for (minute, index, count) in panes {
        latest.insert(minute, (index, count));
    }
    latest.values().map(|(_, count)| count).sum()
}

fn minutes() -> WindowInto {
    let trigger = AfterWatermark::past_end_of_window().with_early_firings(AfterCount(1));
    WindowInto::new(FixedWindows::of(Duration::from_secs(60))).triggering(trigger)
}
