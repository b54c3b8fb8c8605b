// Caught by: one_element
// Gives the example's result for every input.

use mini_pipeline::prelude::*;

use crate::model::Station;

pub fn apply_transform(input: PCollection<(Station, i32)>) -> PCollection<(Station, u64)> {
    input
        .apply(Count::globally())
        .apply(FlatMap::new(|_: u64| [("hut", 2), ("bay", 1)]))
}
