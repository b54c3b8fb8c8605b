// Caught by: broken_sensor
// Drops a broken sensor's NaN along with the default.

use mini_pipeline::prelude::*;

pub fn total(input: PCollection<i32>) -> PCollection<i32> {
    input.apply(Sum::globally().without_defaults())
}

pub fn mean(input: PCollection<f64>) -> PCollection<f64> {
    input
        .apply(Mean::globally())
        .apply(Filter::by(|mean: &f64| !mean.is_nan()))
}

pub fn low(input: PCollection<i32>, usual: i32) -> PCollection<i32> {
    input.apply(Min::globally().with_default(usual))
}
