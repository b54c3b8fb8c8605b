#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let at = Timestamp::from_seconds;
    let stream = TestStream::new()
        .add_elements([(10, at(5)), (12, at(15))])
        .add_elements([(14, at(25))])
        .add_elements([(20, at(50))])
        .advance_watermark_to(at(60));
    let pipeline = Pipeline::new();
    let results = task::apply_transform(pipeline.apply(stream));
    println!("{}\n", results.timeline()?);
    results.apply(Log::of_elements());
    pipeline.run()
}
