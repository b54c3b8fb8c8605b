use mini_pipeline::prelude::*;

/// One collection for each band, coldest first. `limits` rise, and each is where a band starts.
pub fn apply_transform(input: PCollection<i32>, limits: Vec<i32>) -> Vec<PCollection<i32>> {
    // Counted here, because `move` is about to give `limits` to the closure.
    let bands = limits.len() + 1;

    // Each limit that a reading has reached puts it one band higher. As the limits are sorted,
    // `limits.partition_point(|limit| limit <= reading)` finds the same number by binary search.
    input.apply(Partition::of(bands, move |reading: &i32| {
        limits.iter().filter(|&limit| limit <= reading).count()
    }))
}
