// Caught by: extremes
// Adds the two middles before they become floats.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    input: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, f64)> {
    input
        .apply(GroupByKey::create())
        .apply(Map::new(|(station, mut all): (_, Vec<i32>)| {
            all.sort();
            let (lower, upper) = (all[(all.len() - 1) / 2], all[all.len() / 2]);
            (station, f64::from(lower + upper) / 2.0)
        }))
}
