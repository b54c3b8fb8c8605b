// Caught by: dry_so_far
// Takes "no rain so far" for "no rain".

use mini_pipeline::prelude::*;

type Joined = (&'static str, (Vec<i32>, Vec<u32>));

pub fn apply_transform(
    temperatures: PCollection<(&'static str, i32)>,
    rain: PCollection<(&'static str, u32)>,
) -> PCollection<(&'static str, &'static str)> {
    temperatures
        .apply(minutes())
        .apply(CoGroupByKey::with(&rain.apply(minutes())))
        .apply(Reify::windows())
        .apply(FlatMap::new(verdict))
}

fn minutes() -> WindowInto {
    WindowInto::new(FixedWindows::of(Duration::from_secs(60)))
        .triggering(AfterWatermark::past_end_of_window().with_early_firings(AfterCount(1)))
        .with_allowed_lateness(Duration::ZERO)
        .accumulating_fired_panes()
}

fn verdict(joined: Windowed<Joined>) -> Option<(&'static str, &'static str)> {
    let (station, (temperatures, rain)) = joined.value;
    let is_cold = temperatures.iter().any(|&degrees| degrees <= 0);
    let is_wet = rain.iter().any(|&millimetres| millimetres > 0);
    let is_early = joined.pane.is_some_and(|pane| pane.timing == Timing::Early);
    match (is_cold && is_wet, is_early) {
        (true, _) => Some((station, "ice")),
        (false, true) => Some((station, "clear")),
        (false, false) => Some((station, "clear")),
    }
}
