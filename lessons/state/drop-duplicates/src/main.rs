#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let at = Timestamp::from_seconds;
    let stream = TestStream::new()
        .add_elements([(("hut", 2, -3), at(20))])
        .add_elements([(("hut", 1, 0), at(10))])
        .add_elements([(("hut", 2, -3), at(20))])
        .add_elements([(("hut", 2, 5), at(3610))]);
    let pipeline = Pipeline::new();
    let results = task::apply_transform(pipeline.apply(stream));
    println!("{}\n", results.timeline()?);
    results.apply(Log::of_elements());
    pipeline.run()
}
