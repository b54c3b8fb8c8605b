#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

mod message;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let at = Timestamp::from_seconds;
    let stream = TestStream::new()
        .add_elements([(("hut", 4), at(1))])
        .add_elements([(("hut", 5), at(2))])
        .add_elements([(("hut", 6), at(3))])
        .add_elements([(("hut", 7), at(8))])
        .advance_watermark_to(at(20))
        .advance_watermark_to(at(70));
    let pipeline = Pipeline::new();
    let relay = ParDo::stateful(<task::Relay as Default>::default);
    let results = pipeline.apply(stream).apply(relay);
    println!("{}\n", results.timeline()?);
    results.apply(Log::of_elements());
    pipeline.run()
}
