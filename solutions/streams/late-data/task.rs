use mini_pipeline::prelude::*;

/// Each station's lowest temperature in each minute, corrected by late readings.
pub fn apply_transform(
    input: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, i32)> {
    // A count of 1 sends each correction at once. The default trigger does the
    // same, so leaving out `triggering` is right too.
    let trigger = AfterWatermark::past_end_of_window().with_late_firings(AfterCount(1));
    let windows = WindowInto::new(FixedWindows::of(Duration::from_secs(60)))
        .triggering(trigger)
        // A reading can be 165 - 45 seconds behind the watermark, and can lie at the very end
        // of its window. Lateness is measured from that end, so the window's length is no part of it.
        .with_allowed_lateness(Duration::from_secs(120))
        // The report overwrites, so a mild late reading must not hide an earlier frost.
        .accumulating_fired_panes();
    input.apply(windows).apply(Min::per_key())
}
