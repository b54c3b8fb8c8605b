// Caught by: busy_station
// Also fires when many readings wait, which the task does not ask for.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    input: PCollection<(&'static str, u32)>,
) -> PCollection<(&'static str, u32)> {
    let trigger = AfterWatermark::past_end_of_window()
        .with_early_firings(AfterFirst::of(after_seconds(30), AfterCount(100)))
        .with_late_firings(after_seconds(120));
    let windows = WindowInto::new(FixedWindows::of(Duration::from_secs(300)))
        .triggering(trigger)
        .with_allowed_lateness(Duration::from_secs(600))
        .accumulating_fired_panes();
    input.apply(windows).apply(Max::per_key())
}

fn after_seconds(seconds: u64) -> AfterProcessingTime {
    AfterProcessingTime::past_first_element_in_pane().plus_delay_of(Duration::from_secs(seconds))
}
