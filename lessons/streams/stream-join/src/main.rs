#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let (at, seconds) = (Timestamp::from_seconds, Duration::from_secs);
    // The two scripts share a clock, so their waits put their events in order.
    let thermometers = TestStream::new()
        .add_elements([(("hut", -2), at(10)), (("beach", 9), at(20))])
        .advance_watermark_to(at(70))
        .advance_processing_time(seconds(200));
    let gauges = TestStream::new()
        .advance_processing_time(seconds(100))
        .add_elements([(("hut", 3), at(40))])
        .advance_watermark_to(at(60))
        .advance_processing_time(seconds(100));
    let pipeline = Pipeline::new();
    let roads = task::apply_transform(pipeline.apply(thermometers), pipeline.apply(gauges));
    println!("{}\n", roads.timeline()?);
    roads.apply(Log::of_elements());
    pipeline.run()
}
