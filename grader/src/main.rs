//! Runs a kata course and reports on it. It knows `course.yaml` and cargo, and no single lesson.

mod cli;
mod commands;
mod course;
mod files;
mod formats;
mod grade;
mod instructor;
mod learner;
mod parallel;
mod terminal;
mod text;

use clap::Parser;
use std::process::ExitCode;

fn main() -> ExitCode {
    let result = match grade::recorder::destination() {
        Some(folder) => grade::recorder::stand_in_for_rustc(&folder),
        None => commands::run(cli::Cli::parse()).map(|went_well| u8::from(!went_well).into()),
    };
    result.unwrap_or_else(|fault| {
        eprintln!("error: {}", text::printable(&format!("{fault:#}")));
        ExitCode::from(2)
    })
}
