#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

use std::process::ExitCode;

use mini_pipeline::prelude::*;

fn main() -> Result<ExitCode, Error> {
    let pipeline = Pipeline::new();
    let counts = match &Vec::from_iter(std::env::args_os().skip(1))[..] {
        [] => {
            let lines = pipeline.apply(Create::of(["ice on mast", "more ice"].map(String::from)));
            let counts = task::apply_transform(lines);
            println!("{}\n", counts.explain()?);
            counts
        }
        [file] => task::apply_transform(pipeline.apply(TextIO::read(file))),
        _ => {
            eprintln!("Name one file, in quotes if its path has spaces:");
            eprintln!("  cargo run -p lesson-word-count -- \"my notes.txt\"");
            return Ok(ExitCode::FAILURE);
        }
    };
    counts.apply(Log::of_elements());
    pipeline.run().map(|()| ExitCode::SUCCESS)
}
