// Caught by: total_stays_spread_out
// Fetches every reading while the pipeline is built, to see whether there are any.

use mini_pipeline::prelude::*;

pub fn total(input: PCollection<i32>) -> PCollection<i32> {
    if input.collect().unwrap().is_empty() {
        return input;
    }
    input.apply(Sum::globally())
}

pub fn mean(input: PCollection<f64>) -> PCollection<f64> {
    input.apply(Mean::globally().without_defaults())
}

pub fn low(input: PCollection<i32>, usual: i32) -> PCollection<i32> {
    input.apply(Min::globally().with_default(usual))
}
