use mini_pipeline::prelude::*;

/// The total of the readings, or no element if there are none.
pub fn total(input: PCollection<i32>) -> PCollection<i32> {
    // The combine knows whether it saw a reading. A later step would see only a 0.
    input.apply(Sum::globally().without_defaults())
}

/// The mean of the readings, or no element if there are none.
pub fn mean(input: PCollection<f64>) -> PCollection<f64> {
    // A NaN that comes from a reading still gets through.
    input.apply(Mean::globally().without_defaults())
}

/// The lowest reading, or `usual` if there are none.
pub fn low(input: PCollection<i32>, usual: i32) -> PCollection<i32> {
    // The default is used after the last merge, so it never competes with a reading.
    //
    // The same, from the combiner's own `Option`:
    //     input
    //         .apply(Combine::globally(MinFn))
    //         .apply(Map::new(move |low: Option<i32>| low.unwrap_or(usual)))
    input.apply(Min::globally().with_default(usual))
}
