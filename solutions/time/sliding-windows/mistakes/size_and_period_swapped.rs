// Caught by: example
// Short windows far apart leave gaps, and the readings in them vanish.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    input: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, f64)> {
    let windows = SlidingWindows::of(Duration::from_secs(10)).every(Duration::from_secs(30));
    input.apply(WindowInto::new(windows)).apply(Mean::per_key())
}
