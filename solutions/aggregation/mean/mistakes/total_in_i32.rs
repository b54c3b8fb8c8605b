// Caught by: total_beyond_i32
// Keeps the total in an i32, which overflows where the mean would not.

use mini_pipeline::prelude::*;
use mini_pipeline::{CountFn, Overflow, SumFn};

pub fn apply_transform(input: PCollection<i32>) -> PCollection<f64> {
    input
        .apply(Combine::globally((SumFn, CountFn)))
        .apply(Map::new(|(sum, count): (Result<i32, Overflow>, u64)| {
            f64::from(sum.unwrap()) / count as f64
        }))
}
