//! Runs a kata course and reports on it. It knows `course.yaml` and cargo, and no single lesson.

mod author;
mod book;
mod class;
mod cli;
mod commands;
mod course;
mod files;
mod grade;
mod handout;
mod parallel;
mod process;
mod report;
mod sandbox;
mod state;
mod text;
mod verdict;
mod verify;
mod watch;

use std::process::ExitCode;

fn main() -> ExitCode {
    let result = match grade::recorder::destination() {
        Some(folder) => grade::recorder::stand_in_for_rustc(&folder),
        None => cli::parse().and_then(commands::run),
    };
    result.unwrap_or_else(|fault| {
        eprintln!("error: {}", text::printable(&format!("{fault:#}")));
        ExitCode::from(2)
    })
}
