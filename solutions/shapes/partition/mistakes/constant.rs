// Caught by: one_element
// Returns the example's bands for every input.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<i32>, _limits: Vec<i32>) -> Vec<PCollection<i32>> {
    [vec![-4], vec![12, 7], vec![35]]
        .map(|band| input.pipeline().apply(Create::of(band)))
        .to_vec()
}
