// Caught by: total_of_nothing
// Reports 0 and NaN for a silent station.

use mini_pipeline::prelude::*;

pub fn total(input: PCollection<i32>) -> PCollection<i32> {
    input.apply(Sum::globally())
}

pub fn mean(input: PCollection<f64>) -> PCollection<f64> {
    input.apply(Mean::globally())
}

pub fn low(input: PCollection<i32>, usual: i32) -> PCollection<i32> {
    input.apply(Min::globally().with_default(usual))
}
