// The lesson is in lessons/streams/stream-join/README.md.
// Check your answer with: cargo test -p lesson-stream-join

use mini_pipeline::prelude::*;

/// Each station's minutes as "ice", as soon as that is known, or as "clear".
pub fn apply_transform(
    temperatures: PCollection<(&'static str, i32)>,
    rain: PCollection<(&'static str, u32)>,
) -> PCollection<(&'static str, &'static str)> {
    todo!("join {temperatures:?} with {rain:?}, and warn of ice")
}
