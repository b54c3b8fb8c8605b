//! Swaps a solution in and out. Each step is whole or not taken, and the list of versions alone says
//! what comes next, so a swap that was killed can be repeated or undone.

use super::versions::{Kind, Version, Versions};
use crate::course::Lesson;
use crate::{files, text};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::PathBuf;

pub enum Outcome {
    Applied,
    AlreadyApplied,
    /// `earlier` is an answer that an earlier `apply` of the same swap replaced.
    Restored {
        earlier: Option<PathBuf>,
    },
    /// The file no longer holds the solution. `kept` is the answer that the solution replaced.
    Edited {
        kept: Option<PathBuf>,
    },
    NotApplied,
}

pub fn apply(versions: &Versions, lesson: &Lesson, solution: &[u8]) -> Result<Outcome> {
    let current = files::read_if_present(&lesson.task())?;
    match &current {
        Some(bytes) if holds_solution(&open_swap(versions, lesson)?, bytes)? => {
            if bytes == solution {
                return Ok(Outcome::AlreadyApplied);
            }
        }
        Some(bytes) => versions.keep(lesson, Kind::Answer, bytes)?,
        None => versions.keep(lesson, Kind::Absent, b"")?,
    }
    versions.keep(lesson, Kind::Solution, solution)?;
    ensure_unchanged(lesson, current.as_deref())?;
    files::replace(&lesson.task(), solution)?;
    Ok(Outcome::Applied)
}

pub fn restore(versions: &Versions, lesson: &Lesson) -> Result<Outcome> {
    let swap = open_swap(versions, lesson)?;
    let mut replaced = swap
        .iter()
        .rev()
        .filter(|version| matches!(version.kind, Kind::Answer | Kind::Absent));
    let Some(latest) = replaced.next() else {
        return Ok(Outcome::NotApplied);
    };
    let answer = (latest.kind == Kind::Answer)
        .then(|| files::read(&latest.path))
        .transpose()?;
    let current = files::read_if_present(&lesson.task())?;
    if current != answer {
        if let Some(bytes) = &current
            && !holds_solution(&swap, bytes)?
        {
            return Ok(Outcome::Edited {
                kept: answer.map(|_| latest.path.clone()),
            });
        }
        ensure_unchanged(lesson, current.as_deref())?;
        match &answer {
            Some(bytes) => files::replace(&lesson.task(), bytes)?,
            None => fs::remove_file(lesson.task())
                .with_context(|| files::cannot("remove", &lesson.task()))?,
        }
    }
    versions.keep(lesson, Kind::Restored, b"")?;
    let differs =
        |version: &&Version| version.kind == Kind::Answer && fs::read(&version.path).ok() != answer;
    Ok(Outcome::Restored {
        earlier: replaced.rfind(differs).map(|version| version.path.clone()),
    })
}

/// The versions since the last restore.
fn open_swap(versions: &Versions, lesson: &Lesson) -> Result<Vec<Version>> {
    let mut all = versions.list(lesson)?;
    let start = all
        .iter()
        .rposition(|version| version.kind == Kind::Restored)
        .map_or(0, |last| last + 1);
    Ok(all.split_off(start))
}

fn holds_solution(swap: &[Version], bytes: &[u8]) -> Result<bool> {
    for version in swap.iter().filter(|version| version.kind == Kind::Solution) {
        if text::same(&files::read(&version.path)?, bytes) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// An editor takes no lock, and may have saved while the versions were written.
pub fn ensure_unchanged(lesson: &Lesson, seen: Option<&[u8]>) -> Result<()> {
    let task = lesson.task();
    ensure!(
        files::read_if_present(&task)?.as_deref() == seen,
        "{} was saved just now, so it is left alone. Try again.",
        files::shown(&task)
    );
    Ok(())
}
