//! Puts the starter, or a kept version, in a task.rs. What it replaces is kept first.

use super::swap::ensure_unchanged;
use super::versions::{self, Kind, Version, Versions};
use crate::course::{Course, Lesson};
use crate::files;
use anyhow::{Context, Result};

pub enum Outcome {
    /// `kept` is the file that was replaced, unless there was none.
    Replaced { kept: Option<Version> },
    /// The file held these bytes already.
    Unchanged,
    /// There is no such version to bring back.
    NothingKept,
}

pub fn reset(course: &Course, lesson: &Lesson) -> Result<Outcome> {
    let starter = files::read(&lesson.starter())?;
    put(
        &Versions::lock(course)?,
        lesson,
        &starter,
        Kind::BeforeReset,
    )
}

/// Brings back what the last reset or undo replaced, so a second undo takes back the first.
pub fn undo(course: &Course, lesson: &Lesson) -> Result<Outcome> {
    let versions = Versions::lock(course)?;
    let current = files::read_if_present(&lesson.task())?;
    for version in versions.list(lesson)?.iter().rev() {
        if can_be_undone(version) {
            let bytes = files::read(&version.path)?;
            // A command that was killed half way leaves a version equal to the file.
            if current.as_ref() != Some(&bytes) {
                return put(&versions, lesson, &bytes, Kind::BeforeUndo);
            }
        }
    }
    Ok(Outcome::NothingKept)
}

/// The lesson in which a reset or undo last replaced something.
pub fn latest_lesson(course: &Course) -> Result<Option<&Lesson>> {
    let versions = Versions::lock(course)?;
    let mut times = Vec::new();
    for lesson in &course.lessons {
        if let Some(Version { path, .. }) = versions.list(lesson)?.into_iter().rfind(can_be_undone)
        {
            let time = path.metadata().and_then(|file| file.modified());
            times.push((time.with_context(|| files::cannot("read", &path))?, lesson));
        }
    }
    let latest = times.into_iter().max_by_key(|(time, _)| *time);
    Ok(latest.map(|(_, lesson)| lesson))
}

fn can_be_undone(version: &Version) -> bool {
    matches!(version.kind, Kind::BeforeReset | Kind::BeforeUndo)
}

pub fn bring_back(course: &Course, lesson: &Lesson, number: u64) -> Result<Outcome> {
    let versions = Versions::lock(course)?;
    let kept = versions::replaced(course, lesson)?;
    match kept.iter().find(|version| version.number == number) {
        Some(version) => put(
            &versions,
            lesson,
            &files::read(&version.path)?,
            Kind::BeforeUndo,
        ),
        None => Ok(Outcome::NothingKept),
    }
}

fn put(versions: &Versions, lesson: &Lesson, bytes: &[u8], kind: Kind) -> Result<Outcome> {
    let current = files::read_if_present(&lesson.task())?;
    let kept = match &current {
        Some(current) if current == bytes => return Ok(Outcome::Unchanged),
        Some(current) => {
            versions.keep(lesson, kind, current)?;
            versions.list(lesson)?.pop()
        }
        None => None,
    };
    ensure_unchanged(lesson, current.as_deref())?;
    files::replace(&lesson.task(), bytes)?;
    Ok(Outcome::Replaced { kept })
}
