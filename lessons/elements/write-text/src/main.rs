#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

use std::path::Path;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let from = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/log.txt");
    // Beside the program, where it replaces nothing of yours.
    let program = std::env::current_exe().expect("a program has a path");
    let to = program.with_file_name("readings.txt");

    let pipeline = Pipeline::new();
    task::convert(&pipeline, &from, &to).apply(Log::of_elements().with_prefix("wrote "));
    pipeline.run()
}
