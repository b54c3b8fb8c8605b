use mini_pipeline::prelude::*;

/// How many readings are below zero.
pub fn apply_transform(input: PCollection<i32>) -> PCollection<u64> {
    // Filtering first lets each worker hand on a single number.
    input
        .apply(Filter::by(|reading: &i32| *reading < 0))
        .apply(Count::globally())
}
