// Caught by: repeats
// Adds each different value once.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<i32>) -> PCollection<i32> {
    input
        .apply(Count::per_element())
        .apply(Map::new(|(reading, _): (i32, u64)| reading))
        .apply(Sum::globally())
}
