//! Bare `grader`, `check` and `status`, which differ in how much they grade.

use crate::cli::{Args, Reader};
use crate::course::{Course, Lesson};
use crate::parallel;
use crate::report::{self, Activity, gradescope, json, junit, screen};
use crate::state::progress::{Basis, Progress, Snapshot, Standing};
use crate::verdict::{Status, Verdict};
use anyhow::{Context, Result, ensure};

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
    // Stopping early would tell another program that the later lessons earned nothing.
    let reach = if all || args.reader.is_some() || !args.lessons.is_empty() {
        Reach::Everything
    } else {
        Reach::InOrder
    };
    let standings = survey(args, course, lessons, reach)?;
    match args.reader {
        None => present(args, course, &standings)?,
        Some(Reader::Junit) => report::print_whole(&junit::xml(&course.title, &standings))?,
        Some(Reader::Gradescope) => {
            let results = gradescope::results(&json::progress(&standings));
            report::print_whole(&format!("{results}\n"))?;
        }
    }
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
    let mut put_off = Vec::new();
    for lesson in lessons {
        if !lesson.task().exists() {
            let advice = screen::missing_task(args, lesson);
            ensure!(
                matches!(reach, Reach::Nothing | Reach::EditedInOrder),
                advice
            );
            standings.push(Standing {
                lesson,
                verdict: Verdict::without_cases(Status::NotRun, advice),
                basis: Basis::NeverGraded,
                is_solution: false,
            });
            reach = Reach::Nothing;
            continue;
        }
        let snapshot = Snapshot::take(lesson)?;
        let mut standing = progress.recall(&snapshot);
        let known = matches!(
            (reach, standing.basis),
            (Reach::Nothing, _) | (_, Basis::Graded) | (Reach::EditedInOrder, Basis::Untouched)
        );
        if !known && reach == Reach::Everything {
            // No verdict can stop the others, so these are graded side by side.
            put_off.push((standings.len(), snapshot));
        } else if !known {
            standing = progress.grade(&snapshot, &|event| activity.show(event))?;
        }
        if !standing.is_passed() && reach != Reach::Everything {
            reach = Reach::Nothing;
        }
        standings.push(standing);
    }
    let graded = parallel::map(&put_off, |(_, snapshot)| {
        progress
            .clone()
            .grade(snapshot, &|event| activity.show(event))
    })?;
    for ((index, _), standing) in put_off.iter().zip(graded) {
        standings[*index] = standing;
    }
    Ok(standings)
}

/// The named lessons, or else the one that `status` calls next.
pub fn named_or_next<'a>(
    args: &Args,
    course: &'a Course,
    lessons: &[&'a Lesson],
    command: &str,
) -> Result<Vec<&'a Lesson>> {
    if !args.lessons.is_empty() {
        return Ok(lessons.to_vec());
    }
    let standings = survey(args, course, lessons, Reach::Nothing)?;
    let unsolved = standings.iter().find(|standing| !standing.is_passed());
    let named = args.spell(&format!("{command} LESSON"));
    let unsolved =
        unsolved.with_context(|| format!("every lesson is solved, so name one: `{named}`"))?;
    Ok(vec![unsolved.lesson])
}

fn present(args: &Args, course: &Course, standings: &[Standing]) -> Result<()> {
    report::print(
        args.format,
        || screen::progress(args, course, standings),
        || json::progress(standings),
    )
}
