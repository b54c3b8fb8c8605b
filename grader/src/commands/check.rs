//! Bare `grader`, `check` and `status`, which differ in how much they grade.

use crate::cli::Args;
use crate::course::{Course, Lesson};
use crate::report::{self, Activity, json, screen};
use crate::state::progress::{Basis, Progress, Snapshot, Standing};
use anyhow::Result;

#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    Nothing,
    /// As far as the first unsolved lesson, which is not built if it is untouched.
    EditedInOrder,
    InOrder,
    Everything,
}

pub fn overview(args: &Args, course: &Course, lessons: &[&Lesson]) -> Result<()> {
    present(
        args,
        course,
        &survey(args, course, lessons, Reach::EditedInOrder)?,
    )
}

pub fn status(args: &Args, course: &Course, lessons: &[&Lesson]) -> Result<()> {
    present(
        args,
        course,
        &survey(args, course, lessons, Reach::Nothing)?,
    )
}

/// Says whether all of `lessons` passed.
pub fn check(args: &Args, course: &Course, lessons: &[&Lesson], all: bool) -> Result<bool> {
    let reach = if all || !args.lessons.is_empty() {
        Reach::Everything
    } else {
        Reach::InOrder
    };
    let standings = survey(args, course, lessons, reach)?;
    present(args, course, &standings)?;
    Ok(standings.iter().all(Standing::is_passed))
}

pub fn survey<'a>(
    args: &Args,
    course: &'a Course,
    lessons: &[&'a Lesson],
    mut reach: Reach,
) -> Result<Vec<Standing<'a>>> {
    let mut progress = Progress::open(course, args.seed)?;
    let activity = Activity::default();
    let mut standings = Vec::new();
    for lesson in lessons {
        let snapshot = Snapshot::take(lesson)?;
        let mut standing = progress.recall(&snapshot);
        let known = matches!(
            (reach, standing.basis),
            (Reach::Nothing, _) | (_, Basis::Graded) | (Reach::EditedInOrder, Basis::Untouched)
        );
        if !known {
            standing = progress.grade(&snapshot, &|event| activity.show(event))?;
        }
        if !standing.is_passed() && reach != Reach::Everything {
            reach = Reach::Nothing;
        }
        standings.push(standing);
    }
    Ok(standings)
}

fn present(args: &Args, course: &Course, standings: &[Standing]) -> Result<()> {
    report::print(
        args.format,
        || screen::progress(args, course, standings),
        || json::progress(standings),
    )
}
