//! Grades the learner's own answers, and records the verdicts.

use super::progress::{Progress, Snapshot};
use crate::grade::{Author, Dependencies, LessonGrader, Observer, Scratch, Standing};
use anyhow::Result;

pub fn grade<'a>(
    progress: &mut Progress<'a>,
    snapshot: &Snapshot<'a>,
    observer: Observer,
) -> Result<Standing<'a>> {
    let (course, lesson) = (progress.course, snapshot.lesson);
    let dependencies = Dependencies::prepare_for(course, progress.shared, observer)?;
    let scratch = Scratch::claim(&course.build_folder()?.join("check").join(&lesson.id))?;
    let grader = LessonGrader {
        lesson,
        sources: &snapshot.sources,
        dependencies: &dependencies,
        limits: course.limits,
        scratch: &scratch.path,
        observer,
        author: Author::User,
    };
    let verdict = grader.grade(&snapshot.answer, progress.seed)?;
    progress.record(snapshot, dependencies.shared, verdict)
}
