// Caught by: example
// Forgets that an even number of readings has two middles.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    input: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, f64)> {
    input
        .apply(GroupByKey::create())
        .apply(Map::new(|(station, mut all): (_, Vec<i32>)| {
            all.sort();
            (station, f64::from(all[all.len() / 2]))
        }))
}
