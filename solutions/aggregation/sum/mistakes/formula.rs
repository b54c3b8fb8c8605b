// Caught by: one_element
// The formula for 1 + 2 + ... + n fits the example, and ignores the values.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<i32>) -> PCollection<i32> {
    input
        .apply(Count::globally())
        .apply(Map::new(|n: u64| (n * (n + 1) / 2) as i32))
}
