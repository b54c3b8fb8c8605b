// Caught by: example
// Cuts on the full minute.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    input: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, i32)> {
    let minutes = FixedWindows::of(Duration::from_secs(60));
    input.apply(WindowInto::new(minutes)).apply(Max::per_key())
}
