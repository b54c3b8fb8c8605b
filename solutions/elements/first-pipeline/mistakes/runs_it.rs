// Caught by: example
// Runs the pipeline, so the caller's run logs everything a second time.

use mini_pipeline::prelude::*;

pub fn build(pipeline: &Pipeline, readings: Vec<i32>) -> PCollection<i32> {
    let high = pipeline
        .apply(Create::of(readings))
        .apply(Log::of_elements().with_prefix("reading: "))
        .apply(Max::globally())
        .apply(Log::of_elements().with_prefix("high: "));
    pipeline.run().expect("no step can fail");
    high
}
