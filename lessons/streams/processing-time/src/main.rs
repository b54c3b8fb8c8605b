#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let (at, seconds) = (Timestamp::from_seconds, Duration::from_secs);
    let stream = TestStream::new()
        .add_elements([(("hut", 40), at(10))])
        .advance_processing_time(seconds(20))
        .add_elements([(("hut", 55), at(20))])
        .advance_processing_time(seconds(20))
        .add_elements([(("hut", 30), at(50))])
        .advance_watermark_to(at(300))
        .add_elements([(("hut", 70), at(90))])
        .advance_processing_time(seconds(60))
        .advance_processing_time(seconds(70));
    let pipeline = Pipeline::new();
    let gusts = task::apply_transform(pipeline.apply(stream));
    println!("{}\n", gusts.timeline()?);
    gusts.apply(Log::of_elements());
    pipeline.run()
}
