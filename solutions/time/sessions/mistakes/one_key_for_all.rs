// Caught by: example_with_the_beach
// Groups the whole network first, so one station's frost lengthens another's spell.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    input: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, u64)> {
    input
        .apply(Filter::by(|(_, celsius): &(&'static str, i32)| {
            *celsius < 0
        }))
        .apply(WindowInto::new(Sessions::with_gap(Duration::from_secs(10))))
        .apply(WithKeys::of(|_: &(&'static str, i32)| ()))
        .apply(GroupByKey::create())
        .apply(FlatMap::new(
            |(_, spell): ((), Vec<(&'static str, i32)>)| spell,
        ))
        .apply(Count::per_key())
}
