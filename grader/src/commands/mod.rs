//! One function for each command.

mod check;
mod completions;
mod handout;
mod read;
mod reset;
mod solutions;
mod verify;

use crate::cli::{Action, Args};
use crate::course::{Course, Lesson};
use anyhow::Result;
use std::process::ExitCode;

pub fn run(args: Args) -> Result<ExitCode> {
    let args = &args;
    let mut all_passed = true;
    match &args.action {
        Action::Overview => in_course(args, check::overview)?,
        Action::Watch => in_course(args, crate::learner::watch::run)?,
        Action::Check { all } => {
            all_passed = in_course(args, |args, course, lessons| {
                check::check(args, course, lessons, *all)
            })?
        }
        Action::Status { .. } => in_course(args, check::status)?,
        Action::Show => in_course(args, read::show)?,
        Action::Hint => in_course(args, read::hint)?,
        Action::Reset(to) => in_course(args, |args, course, lessons| {
            reset::reset(args, course, lessons, *to)
        })?,
        Action::ListVersions => in_course(args, reset::list)?,
        Action::ShowSolutions { ask } => in_course(args, |args, course, lessons| {
            solutions::show(args, course, lessons, *ask)
        })?,
        Action::ApplySolutions => in_course(args, solutions::apply)?,
        Action::RestoreAnswers => in_course(args, solutions::restore)?,
        Action::Verify { seeds } => {
            all_passed = in_course(args, |args, course, lessons| {
                verify::verify(args, course, lessons, *seeds)
            })?
        }
        Action::New(request) => in_course(args, |args, course, _| {
            crate::instructor::new::new(args, &course.root, request)
        })?,
        Action::Class(options) => {
            all_passed = in_course(args, |args, course, _| {
                crate::instructor::class::run(args, course, options)
            })?
        }
        Action::Book { out } => in_course(args, |args, course, _| {
            crate::instructor::book::run(args, course, out.as_deref())
        })?,
        Action::Export {
            folder,
            sections,
            solutions,
        } => in_course(args, |args, course, _| {
            handout::export(args, course, folder, sections, *solutions)
        })?,
        Action::Autograder {
            zip,
            sections,
            sandbox,
        } => in_course(args, |args, course, _| {
            crate::instructor::autograder::export(args, course, zip, sections, *sandbox)
        })?,
        Action::GradescopeResults(report) => crate::instructor::autograder::convert(report)?,
        Action::Update(from) => {
            in_course(args, |args, course, _| handout::update(args, course, from))?
        }
        Action::Init(folder) => handout::init(args, folder)?,
        Action::Completions(shell) => completions::completions(args, *shell)?,
    }
    Ok(ExitCode::from(u8::from(!all_passed)))
}

/// Runs a command that needs a course, on the named lessons or else on all.
fn in_course<T>(
    args: &Args,
    command: impl FnOnce(&Args, &Course, &[&Lesson]) -> Result<T>,
) -> Result<T> {
    let course = Course::open(args.course.as_deref())?;
    command(args, &course, &course.select(&args.lessons)?)
}
