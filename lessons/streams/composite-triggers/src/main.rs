#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let hut = |millimetres| (("hut", millimetres), Timestamp::from_seconds(0));
    let stream = TestStream::new()
        .add_elements([hut(1)])
        .add_elements([2, 2, 2, 2].map(hut))
        .add_elements([hut(4)])
        .advance_processing_time(Duration::from_secs(90))
        .advance_processing_time(Duration::from_secs(600));
    let pipeline = Pipeline::new();
    let rain = pipeline.apply(stream);
    let (archive, radio) = (task::for_archive(rain.clone()), task::for_radio(rain));
    println!("The archive\n\n{}\n", archive.timeline()?);
    println!("The radio\n\n{}\n", radio.timeline()?);
    archive.apply(Log::of_elements().with_prefix("archive: "));
    radio.apply(Log::of_elements().with_prefix("radio: "));
    pipeline.run()
}
