use mini_pipeline::prelude::*;

/// The mean of the readings.
pub fn apply_transform(input: PCollection<i32>) -> PCollection<f64> {
    // Mean merges sums and counts and divides last, so uneven shares cannot skew it.
    //
    // The same, spelled out with the two combiners side by side:
    //     use mini_pipeline::{CountFn, SumFn};
    //     input
    //         .apply(Map::new(|reading: i32| f64::from(reading)))
    //         .apply(Combine::globally((SumFn, CountFn)))
    //         .apply(Map::new(|(sum, count): (Result<f64, _>, u64)| {
    //             sum.expect("a float sum never fails") / count as f64
    //         }))
    input.apply(Mean::globally())
}
