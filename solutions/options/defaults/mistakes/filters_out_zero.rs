// Caught by: total_cancels
// Drops a real total of 0 along with the default.

use mini_pipeline::prelude::*;

pub fn total(input: PCollection<i32>) -> PCollection<i32> {
    input
        .apply(Sum::globally())
        .apply(Filter::by(|total: &i32| *total != 0))
}

pub fn mean(input: PCollection<f64>) -> PCollection<f64> {
    input.apply(Mean::globally().without_defaults())
}

pub fn low(input: PCollection<i32>, usual: i32) -> PCollection<i32> {
    input.apply(Min::globally().with_default(usual))
}
