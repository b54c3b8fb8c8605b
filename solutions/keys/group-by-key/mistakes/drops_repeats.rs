// Caught by: repeats
// Treats the group as a set.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    input: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, f64)> {
    input
        .apply(GroupByKey::create())
        .apply(Map::new(|(station, mut all): (_, Vec<i32>)| {
            all.sort();
            all.dedup();
            let (lower, upper) = (all[(all.len() - 1) / 2], all[all.len() / 2]);
            (station, f64::from(lower).midpoint(upper.into()))
        }))
}
