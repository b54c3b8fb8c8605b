#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

mod status;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let at = Timestamp::from_seconds;
    let stream = TestStream::new()
        .add_elements([(("hut", 1, 2), at(10))])
        .add_elements([(("hut", 1, 2), at(10))])
        .advance_watermark_to(at(60))
        .add_elements([(("hut", 2, -3), at(40))])
        .advance_watermark_to(at(180))
        .add_elements([(("hut", 3, -8), at(35))]);
    let readings = Pipeline::new().apply(stream);
    println!("Rows\n\n{}\n", task::rows(readings.clone()).timeline()?);
    println!("Statuses\n\n{}", task::statuses(readings).timeline()?);
    Ok(())
}
