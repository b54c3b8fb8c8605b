// Caught by: lines_of_example
// Drops what the first Log returns, so that log does not lead to the result.

use mini_pipeline::prelude::*;

pub fn build(pipeline: &Pipeline, readings: Vec<i32>) -> PCollection<i32> {
    let created = pipeline.apply(Create::of(readings));
    created.apply(Log::of_elements().with_prefix("reading: "));
    created
        .apply(Max::globally())
        .apply(Log::of_elements().with_prefix("high: "))
}
