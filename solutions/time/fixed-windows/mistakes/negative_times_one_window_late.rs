// Caught by: before_time_zero
// Finds the start with `%`, which keeps the sign, so negative times land one window late.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    input: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, i32)> {
    let minutes = FixedWindows::of(Duration::from_secs(60)).with_offset(Duration::from_secs(15));
    input
        .apply(Reify::windows())
        .apply(WithTimestamps::of(|it: &Windowed<(&'static str, i32)>| {
            let time = it.timestamp.millis();
            Timestamp::from_millis(time - (time - 15_000) % 60_000)
        }))
        .apply(Map::new(|it: Windowed<(&'static str, i32)>| it.value))
        .apply(WindowInto::new(minutes))
        .apply(Max::per_key())
}
