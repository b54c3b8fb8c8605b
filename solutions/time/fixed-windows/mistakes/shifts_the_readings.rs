// Caught by: example
// Moves the readings instead of the boundaries, so each window names the wrong span.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    input: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, i32)> {
    input
        .apply(Reify::windows())
        .apply(WithTimestamps::of(|it: &Windowed<(&'static str, i32)>| {
            Timestamp::from_millis(it.timestamp.millis() - 15_000)
        }))
        .apply(Map::new(|it: Windowed<(&'static str, i32)>| it.value))
        .apply(WindowInto::new(FixedWindows::of(Duration::from_secs(60))))
        .apply(Max::per_key())
}
