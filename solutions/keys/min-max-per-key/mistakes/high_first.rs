// Caught by: example
// Lists the combiners in the wrong order, which the types cannot notice.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    input: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, (i32, i32))> {
    input
        .apply(Combine::per_key((MaxFn, MinFn)))
        .apply(Map::new(
            |(station, (low, high)): (_, (Option<i32>, Option<i32>))| {
                (station, (low.unwrap(), high.unwrap()))
            },
        ))
}
