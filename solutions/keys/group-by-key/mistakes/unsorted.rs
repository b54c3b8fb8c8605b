// Caught by: example
// Takes the middle of the list as it arrived.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    input: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, f64)> {
    input
        .apply(GroupByKey::create())
        .apply(Map::new(|(station, all): (_, Vec<i32>)| {
            let (lower, upper) = (all[(all.len() - 1) / 2], all[all.len() / 2]);
            (station, f64::from(lower).midpoint(upper.into()))
        }))
}
