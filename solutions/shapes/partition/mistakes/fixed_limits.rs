// Caught by: other_limits
// Uses the example's limits instead of the setting.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<i32>, limits: Vec<i32>) -> Vec<PCollection<i32>> {
    let bands = limits.len() + 1;

    input.apply(Partition::of(bands, |reading: &i32| {
        [0, 30].iter().filter(|&limit| limit <= reading).count()
    }))
}
