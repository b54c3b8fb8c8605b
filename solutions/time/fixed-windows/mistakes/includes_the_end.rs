// Caught by: on_the_boundary
// Counts a reading on a boundary towards the minute that has just ended.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    input: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, i32)> {
    let minutes = FixedWindows::of(Duration::from_secs(60)).with_offset(Duration::from_secs(15));
    input
        .apply(Reify::windows())
        .apply(WithTimestamps::of(|it: &Windowed<(&'static str, i32)>| {
            Timestamp::from_millis(it.timestamp.millis() - 1)
        }))
        .apply(Map::new(|it: Windowed<(&'static str, i32)>| it.value))
        .apply(WindowInto::new(minutes))
        .apply(Max::per_key())
}
