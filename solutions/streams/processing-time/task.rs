use mini_pipeline::prelude::*;

/// Each station's highest wind speed in each five minutes, reported by the clock.
pub fn apply_transform(
    input: PCollection<(&'static str, u32)>,
) -> PCollection<(&'static str, u32)> {
    // The two delays are processing time, so they end even if the watermark is stuck.
    let trigger = AfterWatermark::past_end_of_window()
        .with_early_firings(after_seconds(30))
        .with_late_firings(after_seconds(120));
    // The size and the lateness are event time, so only the watermark ends them.
    let windows = WindowInto::new(FixedWindows::of(Duration::from_secs(300)))
        .triggering(trigger)
        .with_allowed_lateness(Duration::from_secs(600))
        // The board overwrites, so a breeze must not hide the gust before it.
        .accumulating_fired_panes();
    input.apply(windows).apply(Max::per_key())
}

fn after_seconds(seconds: u64) -> AfterProcessingTime {
    AfterProcessingTime::past_first_element_in_pane().plus_delay_of(Duration::from_secs(seconds))
}
