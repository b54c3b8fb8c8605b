use mini_pipeline::prelude::*;

type Joined = (&'static str, (Vec<i32>, Vec<u32>));

/// Each station's minutes as "ice", as soon as that is known, or as "clear".
pub fn apply_transform(
    temperatures: PCollection<(&'static str, i32)>,
    rain: PCollection<(&'static str, u32)>,
) -> PCollection<(&'static str, &'static str)> {
    // An aggregation of one side before the join would go by that side's watermark alone.
    // To keep less in memory, map both sides to a pair of flags, `Flatten` them, and combine.
    temperatures
        .apply(minutes())
        .apply(CoGroupByKey::with(&rain.apply(minutes())))
        .apply(Reify::windows())
        .apply(FlatMap::new(verdict))
}

fn minutes() -> WindowInto {
    WindowInto::new(FixedWindows::of(Duration::from_secs(60)))
        // An idle source can hold the on-time pane back for hours.
        .triggering(AfterWatermark::past_end_of_window().with_early_firings(AfterCount(1)))
        .with_allowed_lateness(Duration::ZERO)
        // The frost and the rain come in different uploads, and must meet in one pane.
        .accumulating_fired_panes()
}

fn verdict(joined: Windowed<Joined>) -> Option<(&'static str, &'static str)> {
    let (station, (temperatures, rain)) = joined.value;
    let is_cold = temperatures.iter().any(|&degrees| degrees <= 0);
    let is_wet = rain.iter().any(|&millimetres| millimetres > 0);
    let is_early = joined.pane.is_some_and(|pane| pane.timing == Timing::Early);
    match (is_cold && is_wet, is_early) {
        // No further reading can undo ice, but any could undo "clear".
        (true, _) => Some((station, "ice")),
        (false, true) => None,
        (false, false) => Some((station, "clear")),
    }
}
