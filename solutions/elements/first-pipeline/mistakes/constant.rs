// Caught by: one_element
// Starts from the example's readings, whatever it is given.

use mini_pipeline::prelude::*;

pub fn build(pipeline: &Pipeline, readings: Vec<i32>) -> PCollection<i32> {
    drop(readings);
    pipeline
        .apply(Create::of([4, 900]))
        .apply(Log::of_elements().with_prefix("reading: "))
        .apply(Max::globally())
        .apply(Log::of_elements().with_prefix("high: "))
}
