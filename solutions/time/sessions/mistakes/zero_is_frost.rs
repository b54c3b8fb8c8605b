// Caught by: zero_degrees
// Lets zero degrees count as frost.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    input: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, u64)> {
    input
        .apply(Filter::by(|(_, celsius): &(&'static str, i32)| {
            *celsius <= 0
        }))
        .apply(WindowInto::new(Sessions::with_gap(Duration::from_secs(10))))
        .apply(Count::per_key())
}
