// Caught by: expired
// Allows the whole 165 seconds, though the watermark already waits for 45 of them.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    input: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, i32)> {
    let trigger = AfterWatermark::past_end_of_window().with_late_firings(AfterCount(1));
    let windows = WindowInto::new(FixedWindows::of(Duration::from_secs(60)))
        .triggering(trigger)
        .with_allowed_lateness(Duration::from_secs(165))
        .accumulating_fired_panes();
    input.apply(windows).apply(Min::per_key())
}
