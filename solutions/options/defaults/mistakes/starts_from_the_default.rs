// Caught by: milder_than_usual
// Starts every worker from the usual low, which is no identity for a minimum.

use mini_pipeline::prelude::*;

pub fn total(input: PCollection<i32>) -> PCollection<i32> {
    input.apply(Sum::globally().without_defaults())
}

pub fn mean(input: PCollection<f64>) -> PCollection<f64> {
    input.apply(Mean::globally().without_defaults())
}

pub fn low(input: PCollection<i32>, usual: i32) -> PCollection<i32> {
    input.apply(Combine::globally(BinaryFn::new(usual, |a: i32, b: i32| {
        a.min(b)
    })))
}
