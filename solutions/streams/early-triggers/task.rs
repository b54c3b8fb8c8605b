use mini_pipeline::prelude::*;

/// Each minute's mean temperature, labelled "so far" or "final".
pub fn apply_transform(input: PCollection<i32>) -> PCollection<(&'static str, f64)> {
    let trigger = AfterWatermark::past_end_of_window().with_early_firings(AfterCount(3));
    let windows = WindowInto::new(FixedWindows::of(Duration::from_secs(60)))
        .triggering(trigger)
        .with_allowed_lateness(Duration::ZERO)
        .accumulating_fired_panes();
    input
        .apply(windows)
        .apply(Mean::globally().without_defaults())
        // Panes are made by the aggregation, so there are none to read before it.
        .apply(Reify::windows())
        .apply(Map::new(|mean: Windowed<f64>| {
            // Only the timing can tell: a quiet minute's final pane is also its first.
            let is_early = mean.pane.is_some_and(|pane| pane.timing == Timing::Early);
            (if is_early { "so far" } else { "final" }, mean.value)
        }))
}
