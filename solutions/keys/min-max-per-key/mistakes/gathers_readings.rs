// Caught by: one_pass
// Sends every reading across, only to keep two of them.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    input: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, (i32, i32))> {
    input
        .apply(GroupByKey::create())
        .apply(Map::new(|(station, mut all): (_, Vec<i32>)| {
            all.sort();
            (station, (all[0], all[all.len() - 1]))
        }))
}
