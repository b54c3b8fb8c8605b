// Caught by: only_lowest_i32
// Flips the signs without overflow, but i32::MIN comes back one too high.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<i32>) -> PCollection<i32> {
    input
        .apply(Map::new(i32::saturating_neg))
        .apply(Min::globally())
        .apply(Map::new(i32::saturating_neg))
}
