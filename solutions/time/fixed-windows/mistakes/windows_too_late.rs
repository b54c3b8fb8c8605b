// Caught by: example
// Combines all of time, and only then puts the results in windows.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    input: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, i32)> {
    let minutes = FixedWindows::of(Duration::from_secs(60)).with_offset(Duration::from_secs(15));
    input.apply(Max::per_key()).apply(WindowInto::new(minutes))
}
