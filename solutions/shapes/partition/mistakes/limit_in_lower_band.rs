// Caught by: on_a_limit
// Puts a reading that equals a limit in the band below it.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<i32>, limits: Vec<i32>) -> Vec<PCollection<i32>> {
    let bands = limits.len() + 1;

    input.apply(Partition::of(bands, move |reading: &i32| {
        limits.iter().filter(|&limit| limit < reading).count()
    }))
}
