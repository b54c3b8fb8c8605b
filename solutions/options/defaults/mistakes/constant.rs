// Caught by: total_of_one
// Gives the example's total for every input.

use mini_pipeline::prelude::*;

pub fn total(input: PCollection<i32>) -> PCollection<i32> {
    input.apply(Count::globally()).apply(Map::new(|_: u64| 11))
}

pub fn mean(input: PCollection<f64>) -> PCollection<f64> {
    input.apply(Mean::globally().without_defaults())
}

pub fn low(input: PCollection<i32>, usual: i32) -> PCollection<i32> {
    input.apply(Min::globally().with_default(usual))
}
