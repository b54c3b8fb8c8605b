// Caught by: example
// Builds on a new pipeline, which the caller never runs.

use mini_pipeline::prelude::*;

pub fn build(pipeline: &Pipeline, readings: Vec<i32>) -> PCollection<i32> {
    let _ = pipeline;
    Pipeline::new()
        .apply(Create::of(readings))
        .apply(Log::of_elements().with_prefix("reading: "))
        .apply(Max::globally())
        .apply(Log::of_elements().with_prefix("high: "))
}
