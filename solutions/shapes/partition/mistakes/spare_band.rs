// Caught by: number_of_bands
// Adds a band at each end, though only one is missing.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<i32>, limits: Vec<i32>) -> Vec<PCollection<i32>> {
    let bands = limits.len() + 2;

    input.apply(Partition::of(bands, move |reading: &i32| {
        limits.iter().filter(|&limit| limit <= reading).count()
    }))
}
