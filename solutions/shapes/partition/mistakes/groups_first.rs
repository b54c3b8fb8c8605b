// Caught by: readings_stay_put
// Groups by band, which shuffles every reading for nothing.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<i32>, limits: Vec<i32>) -> Vec<PCollection<i32>> {
    let bands = limits.len() + 1;
    input
        .apply(WithKeys::of(move |reading: &i32| {
            limits.partition_point(|limit| limit <= reading)
        }))
        .apply(GroupByKey::create())
        .apply(Partition::of(bands, |group: &(usize, Vec<i32>)| group.0))
        .iter()
        .map(|band| band.apply(FlatMap::new(|group: (usize, Vec<i32>)| group.1)))
        .collect()
}
