//! Grades an answer once more, with its cases on another runner. That verdict is not recorded.

use super::progress::Snapshot;
use crate::course::{Course, Limits};
use crate::grade::verdict::Status;
use crate::grade::{Author, Dependencies, Freshness, LessonGrader, Scratch, Standing};
use crate::terminal::Activity;
use anyhow::Result;

/// The cases may have to fetch and start the runner, and each job on it takes seconds.
const SECONDS: u64 = 400;
/// A runner that the cases start inherits their limit, and reserves far more than it uses.
const MEMORY_MIB: u64 = 1 << 20;

/// An answer that does not compile, hangs or crashes keeps its local verdict, which says more.
pub fn regrade(
    course: &Course,
    standings: &mut [Standing],
    runner: &str,
    seed: Option<u64>,
) -> Result<()> {
    let activity = Activity::default();
    let observer = &|event: crate::grade::Event| activity.show(event);
    // One at a time, since each may start a runner of its own.
    for standing in standings {
        let has_run = matches!(standing.verdict.status, Status::Passed | Status::Failed);
        if standing.freshness != Freshness::Graded || !has_run {
            continue;
        }
        let snapshot = Snapshot::take(standing.lesson)?;
        let scratch = Scratch::claim(&course.build_folder()?.join("on-runner"))?;
        let grader = LessonGrader {
            lesson: standing.lesson,
            sources: &snapshot.sources,
            dependencies: &Dependencies::for_runner(course, runner, observer)?,
            limits: Limits {
                test_seconds: SECONDS,
                memory_mib: MEMORY_MIB,
                ..course.limits
            },
            scratch: &scratch.path,
            observer,
            author: Author::User,
        };
        standing.verdict = grader.grade(&snapshot.answer, seed)?;
    }
    Ok(())
}
