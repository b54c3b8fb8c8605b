// Caught by: one_pass
// Finds lows and highs apart, and pays for two more shuffles.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    input: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, (i32, i32))> {
    let lows = input.apply(Min::per_key());
    let highs = input.apply(Max::per_key());
    lows.apply(CoGroupByKey::with(&highs)).apply(Map::new(
        |(station, (low, high)): (_, (Vec<i32>, Vec<i32>))| (station, (low[0], high[0])),
    ))
}
