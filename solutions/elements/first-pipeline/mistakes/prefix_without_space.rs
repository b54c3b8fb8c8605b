// Caught by: lines_of_example
// Expects Log to put a space after the prefix.

use mini_pipeline::prelude::*;

pub fn build(pipeline: &Pipeline, readings: Vec<i32>) -> PCollection<i32> {
    pipeline
        .apply(Create::of(readings))
        .apply(Log::of_elements().with_prefix("reading:"))
        .apply(Max::globally())
        .apply(Log::of_elements().with_prefix("high: "))
}
