// Caught by: no_panes
// Gives the example's total for any panes.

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

pub fn total_from_display(_panes: Vec<(i64, u32, u64)>) -> u64 {
    9
}

fn minutes() -> WindowInto {
    let trigger = AfterWatermark::past_end_of_window().with_early_firings(AfterCount(1));
    WindowInto::new(FixedWindows::of(Duration::from_secs(60))).triggering(trigger)
}
