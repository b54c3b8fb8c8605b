// Caught by: example
// Makes a band for each limit, and forgets the one at the end.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<i32>, limits: Vec<i32>) -> Vec<PCollection<i32>> {
    let bands = limits.len();

    input.apply(Partition::of(bands, move |reading: &i32| {
        limits.iter().filter(|&limit| limit <= reading).count()
    }))
}
