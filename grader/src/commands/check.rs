//! Bare `grader`, `check` and `status`, which differ in how much they grade.

use crate::cli::{Args, ReportFormat};
use crate::course::{Course, Lesson};
use crate::formats::{gradescope, json, junit};
use crate::grade::verdict::{Status, Verdict};
use crate::grade::{Freshness, Standing};
use crate::learner::check;
use crate::learner::progress::{Progress, Snapshot};
use crate::parallel;
use crate::terminal::{self, Activity, screen};
use anyhow::{Context, Result, ensure};

#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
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
        &survey(args, course, lessons, Extent::EditedInOrder)?,
    )
}

pub fn status(args: &Args, course: &Course, lessons: &[&Lesson]) -> Result<()> {
    present(
        args,
        course,
        &survey(args, course, lessons, Extent::Nothing)?,
    )
}

/// Says whether all of `lessons` passed.
pub fn check(args: &Args, course: &Course, lessons: &[&Lesson], all: bool) -> Result<bool> {
    // Stopping early would tell another program that the later lessons earned nothing.
    let extent = if all || args.reader.is_some() || !args.lessons.is_empty() {
        Extent::Everything
    } else {
        Extent::InOrder
    };
    let standings = survey(args, course, lessons, extent)?;
    match args.reader {
        None => present(args, course, &standings)?,
        Some(ReportFormat::Junit) => terminal::print_whole(&junit::xml(&course.title, &standings))?,
        Some(ReportFormat::Gradescope) => {
            let results = gradescope::results(&json::progress(&standings));
            terminal::print_whole(&format!("{results}\n"))?;
        }
    }
    Ok(standings.iter().all(Standing::is_passed))
}

pub fn survey<'a>(
    args: &Args,
    course: &'a Course,
    lessons: &[&'a Lesson],
    mut extent: Extent,
) -> Result<Vec<Standing<'a>>> {
    let mut progress = Progress::open(course, args.seed)?;
    let activity = Activity::default();
    let mut standings = Vec::new();
    let mut put_off = Vec::new();
    for lesson in lessons {
        if !lesson.task().exists() {
            let advice = screen::missing_task(args, lesson);
            ensure!(
                matches!(extent, Extent::Nothing | Extent::EditedInOrder),
                advice
            );
            standings.push(Standing {
                lesson,
                verdict: Verdict::without_cases(Status::NotRun, advice),
                freshness: Freshness::NeverGraded,
                is_solution: false,
            });
            extent = Extent::Nothing;
            continue;
        }
        let snapshot = Snapshot::take(lesson)?;
        let mut standing = progress.recall(&snapshot);
        let known = matches!(
            (extent, standing.freshness),
            (Extent::Nothing, _)
                | (_, Freshness::Graded)
                | (Extent::EditedInOrder, Freshness::Untouched)
        );
        if !known && extent == Extent::Everything {
            // No verdict can stop the others, so these are graded side by side.
            put_off.push((standings.len(), snapshot));
        } else if !known {
            standing = check::grade(&mut progress, &snapshot, &|event| activity.show(event))?;
        }
        if !standing.is_passed() && extent != Extent::Everything {
            extent = Extent::Nothing;
        }
        standings.push(standing);
    }
    let graded = parallel::map(&put_off, |(_, snapshot)| {
        check::grade(&mut progress.clone(), snapshot, &|event| {
            activity.show(event)
        })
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
    let standings = survey(args, course, lessons, Extent::Nothing)?;
    let unsolved = standings.iter().find(|standing| !standing.is_passed());
    let named = args.spell(&format!("{command} LESSON"));
    let unsolved =
        unsolved.with_context(|| format!("every lesson is solved, so name one: `{named}`"))?;
    Ok(vec![unsolved.lesson])
}

fn present(args: &Args, course: &Course, standings: &[Standing]) -> Result<()> {
    terminal::print(
        args.format,
        || screen::progress(args, course, standings),
        || json::progress(standings),
    )
}
