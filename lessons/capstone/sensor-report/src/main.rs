#[cfg(test)]
mod grader;
mod model;
mod report;
mod sample;
#[forbid(unsafe_code)]
mod task;

use std::error::Error;
use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use mini_pipeline::prelude::*;

const USAGE: &str = "give one FILE, or --readings N with a whole number, or neither:
  cargo run --release -p lesson-sensor-report -- --readings 1000";

fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    match run(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[OsString]) -> Result<(), Box<dyn Error>> {
    let pipeline = Pipeline::new();
    let lines = match arguments {
        [] => sample::lines(&pipeline, 3_000_000),
        [option, count] if option == "--readings" => {
            let count = count.to_string_lossy().parse().map_err(|_| USAGE)?;
            sample::lines(&pipeline, count)
        }
        [file] if !file.to_string_lossy().starts_with('-') => pipeline.apply(TextIO::read(file)),
        _ => return Err(USAGE.into()),
    };
    let (summaries, bad_lines) = task::apply_transform(lines);
    let report = report::text(summaries, bad_lines)?;
    Ok(io::stdout().write_all(report.as_bytes())?)
}
