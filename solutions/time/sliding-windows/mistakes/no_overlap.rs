// Caught by: example
// Fixed windows of the right size give only every third result.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    input: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, f64)> {
    input
        .apply(WindowInto::new(FixedWindows::of(Duration::from_secs(30))))
        .apply(Mean::per_key())
}
