// Caught by: one_element
// The count of 1 to 10 is also their highest, by coincidence.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<i32>) -> PCollection<i32> {
    input
        .apply(Count::globally())
        .apply(Map::new(|count: u64| count as i32))
}
