// Caught by: highest_i32
// Takes i32::MAX to mean that there were no readings.

use mini_pipeline::prelude::*;

pub fn total(input: PCollection<i32>) -> PCollection<i32> {
    input.apply(Sum::globally().without_defaults())
}

pub fn mean(input: PCollection<f64>) -> PCollection<f64> {
    input.apply(Mean::globally().without_defaults())
}

pub fn low(input: PCollection<i32>, usual: i32) -> PCollection<i32> {
    input
        .apply(Min::globally().with_default(i32::MAX))
        .apply(Map::new(
            move |low: i32| if low == i32::MAX { usual } else { low },
        ))
}
