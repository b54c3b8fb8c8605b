// Caught by: lines_of_example
// Both logs stand after Max, where only one reading is left.

use mini_pipeline::prelude::*;

pub fn build(pipeline: &Pipeline, readings: Vec<i32>) -> PCollection<i32> {
    pipeline
        .apply(Create::of(readings))
        .apply(Max::globally())
        .apply(Log::of_elements().with_prefix("reading: "))
        .apply(Log::of_elements().with_prefix("high: "))
}
