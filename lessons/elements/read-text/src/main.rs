#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

use std::path::Path;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/readings.txt");
    let pipeline = Pipeline::new();
    task::read_readings(&pipeline, &path).apply(Log::of_elements());
    pipeline.run()
}
