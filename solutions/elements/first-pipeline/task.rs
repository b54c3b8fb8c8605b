use mini_pipeline::prelude::*;

/// Adds steps that log the readings and the highest of them, and returns the highest.
pub fn build(pipeline: &Pipeline, readings: Vec<i32>) -> PCollection<i32> {
    // Log passes its elements on, so one chain puts both logs on the way to the result.
    //
    // The same, with a name for each collection:
    //     let created = pipeline.apply(Create::of(readings));
    //     let logged = created.apply(Log::of_elements().with_prefix("reading: "));
    //     let high = logged.apply(Max::globally());
    //     high.apply(Log::of_elements().with_prefix("high: "))
    pipeline
        .apply(Create::of(readings))
        .apply(Log::of_elements().with_prefix("reading: "))
        .apply(Max::globally())
        .apply(Log::of_elements().with_prefix("high: "))
}
