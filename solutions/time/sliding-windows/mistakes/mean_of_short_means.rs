// Caught by: uneven_reporting
// Gives each ten seconds the same weight, however many readings they had.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    input: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, f64)> {
    let windows = SlidingWindows::of(Duration::from_secs(30)).every(Duration::from_secs(10));
    input
        .apply(WindowInto::new(FixedWindows::of(Duration::from_secs(10))))
        .apply(Mean::per_key())
        .apply(WindowInto::new(windows))
        .apply(Mean::per_key())
}
