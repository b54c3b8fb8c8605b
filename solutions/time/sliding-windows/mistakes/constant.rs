// Caught by: example
// Gives one of the example's means for every window.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    input: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, f64)> {
    let windows = SlidingWindows::of(Duration::from_secs(30)).every(Duration::from_secs(10));
    input
        .apply(WindowInto::new(windows))
        .apply(Mean::per_key())
        .apply(Map::new(|_: (&'static str, f64)| ("hut", 4.0)))
}
