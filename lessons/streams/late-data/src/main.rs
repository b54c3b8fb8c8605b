#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let at = Timestamp::from_seconds;
    let stream = TestStream::new()
        .add_elements([(("hut", 2), at(10))])
        .advance_watermark_to(at(60))
        .add_elements([(("hut", -3), at(40))])
        .advance_watermark_to(at(600))
        .add_elements([(("hut", -8), at(50))]);
    let pipeline = Pipeline::new();
    let results = task::apply_transform(pipeline.apply(stream));
    println!("{}\n", results.timeline()?);
    results.apply(Log::of_elements());
    pipeline.run()
}
