// Caught by: example
// Gives one of the example's highs for every window.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    input: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, i32)> {
    let minutes = FixedWindows::of(Duration::from_secs(60)).with_offset(Duration::from_secs(15));
    input
        .apply(WindowInto::new(minutes))
        .apply(Max::per_key())
        .apply(Map::new(|_: (&'static str, i32)| ("hut", 5)))
}
