// Caught by: endless_fraction
// Rounds to two decimals, which is a job for whatever displays the mean.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<i32>) -> PCollection<f64> {
    input
        .apply(Mean::globally())
        .apply(Map::new(|mean: f64| (mean * 100.0).round() / 100.0))
}
