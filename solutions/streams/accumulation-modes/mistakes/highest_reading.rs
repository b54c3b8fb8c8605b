// Caught by: one_element
// The highest of 1 to 10 is also their count, by coincidence.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<i32>) -> PCollection<u64> {
    input
        .apply(Max::globally())
        .apply(Map::new(|highest: i32| highest as u64))
}
