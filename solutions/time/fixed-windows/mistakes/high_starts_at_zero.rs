// Caught by: frost_and_silence
// Starts each high at zero, which beats every frost.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    input: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, i32)> {
    let minutes = FixedWindows::of(Duration::from_secs(60)).with_offset(Duration::from_secs(15));
    input
        .apply(WindowInto::new(minutes))
        .apply(Combine::per_key(BinaryFn::new(0, i32::max)))
}
