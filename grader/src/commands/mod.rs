//! One function for each command.

mod check;
mod solutions;
mod verify;

use crate::cli::{Action, Args};
use crate::course::Course;
use anyhow::Result;
use std::process::ExitCode;

pub fn run(args: Args) -> Result<ExitCode> {
    let course = Course::open(args.course.as_deref())?;
    let lessons = course.select(&args.lessons)?;
    let mut all_passed = true;
    match args.action {
        Action::Overview => check::overview(&args, &course, &lessons)?,
        Action::Check { all } => all_passed = check::check(&args, &course, &lessons, all)?,
        Action::Watch => crate::watch::run(&args, &course, &lessons)?,
        Action::Status => check::status(&args, &course, &lessons)?,
        Action::ShowSolutions => solutions::show(&args, &course, &lessons)?,
        Action::ApplySolutions => solutions::apply(&args, &course, &lessons)?,
        Action::RestoreAnswers => solutions::restore(&args, &course, &lessons)?,
        Action::Verify { seeds } => all_passed = verify::verify(&args, &course, &lessons, seeds)?,
    }
    Ok(ExitCode::from(u8::from(!all_passed)))
}
