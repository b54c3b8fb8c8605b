//! Finds where the lessons stand, grading as many as it is asked to.

use super::check;
use super::progress::{Progress, Snapshot};
use crate::course::{Course, Lesson};
use crate::grade::verdict::{Status, Verdict};
use crate::grade::{Freshness, Standing};
use crate::parallel;
use crate::terminal::{Activity, Spelling, screen};
use anyhow::{Result, ensure};

/// How much to grade.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    Nothing,
    /// As far as the first unsolved lesson, which is not built if it is untouched.
    EditedInOrder,
    InOrder,
    Everything,
}

pub fn survey<'a>(
    course: &'a Course,
    lessons: &[&'a Lesson],
    mut extent: Extent,
    seed: Option<u64>,
    spelling: &Spelling,
) -> Result<Vec<Standing<'a>>> {
    let mut progress = Progress::open(course, seed)?;
    let activity = Activity::default();
    let mut standings = Vec::new();
    let mut put_off = Vec::new();
    for lesson in lessons {
        if !lesson.task().exists() {
            let advice = screen::missing_task(spelling, lesson);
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
