// Caught by: example
// Has no early firings.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<i32>) -> PCollection<(&'static str, f64)> {
    let trigger = AfterWatermark::past_end_of_window();
    let windows = WindowInto::new(FixedWindows::of(Duration::from_secs(60)))
        .triggering(trigger)
        .accumulating_fired_panes();
    input
        .apply(windows)
        .apply(Mean::globally().without_defaults())
        .apply(Reify::windows())
        .apply(Map::new(|mean: Windowed<f64>| {
            let is_early = mean.pane.is_some_and(|pane| pane.timing == Timing::Early);
            (if is_early { "so far" } else { "final" }, mean.value)
        }))
}
