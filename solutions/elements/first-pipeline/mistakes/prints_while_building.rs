// Caught by: lines_of_example
// Prints the list at once, which is no step of the pipeline.

use mini_pipeline::prelude::*;

pub fn build(pipeline: &Pipeline, readings: Vec<i32>) -> PCollection<i32> {
    for reading in &readings {
        println!("reading: {reading}");
    }
    pipeline
        .apply(Create::of(readings))
        .apply(Max::globally())
        .apply(Log::of_elements().with_prefix("high: "))
}
