//! Every version of a task.rs that the grader replaced or put in place. None is ever removed.

use crate::course::{Course, Lesson, layout};
use crate::files;
use anyhow::Result;
use std::fs::File;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// The learner's file, just before a solution replaced it.
    Answer,
    /// There was no file for the solution to replace.
    Absent,
    /// A solution, just before it was put in place.
    Solution,
    /// The learner's file is back, and the swap is over.
    Restored,
    /// The file, just before the starter replaced it.
    BeforeReset,
    /// The file, just before a kept version replaced it.
    BeforeUndo,
    /// An untouched starter, just before a newer one replaced it.
    BeforeUpdate,
}

const NAMES: [(Kind, &str); 7] = [
    (Kind::Answer, "answer"),
    (Kind::Absent, "absent"),
    (Kind::Solution, "solution"),
    (Kind::Restored, "restored"),
    (Kind::BeforeReset, "reset"),
    (Kind::BeforeUndo, "undo"),
    (Kind::BeforeUpdate, "update"),
];

pub struct Version {
    pub number: u64,
    pub kind: Kind,
    pub path: PathBuf,
}

/// The sole right to change the learner's files, for as long as this lives.
pub struct Versions {
    pub folder: PathBuf,
    _lock: File,
}

impl Versions {
    pub fn lock(course: &Course) -> Result<Self> {
        super::create(course)?;
        let state = super::folder(course);
        Ok(Self {
            _lock: files::wait_for_lock(&state)?,
            folder: state.join(layout::VERSIONS),
        })
    }

    /// Oldest first.
    pub fn list(&self, lesson: &Lesson) -> Result<Vec<Version>> {
        list(&self.folder, lesson)
    }

    pub fn keep(&self, lesson: &Lesson, kind: Kind, bytes: &[u8]) -> Result<()> {
        let number = self.list(lesson)?.last().map_or(1, |last| last.number + 1);
        let (_, name) = NAMES
            .into_iter()
            .find(|(named, _)| *named == kind)
            .expect("every kind has a name");
        let folder = self.folder.join(&lesson.id);
        files::replace(&folder.join(format!("{number:04}-{name}.rs")), bytes)
    }
}

fn list(folder: &Path, lesson: &Lesson) -> Result<Vec<Version>> {
    let version = |path: PathBuf| {
        let name = files::name(&path);
        let (number, kind) = name.strip_suffix(".rs")?.split_once('-')?;
        let (kind, _) = NAMES.into_iter().find(|(_, name)| *name == kind)?;
        Some(Version {
            number: number.parse().ok()?,
            kind,
            path,
        })
    };
    let mut versions: Vec<_> = files::entries(&folder.join(&lesson.id))?
        .into_iter()
        .filter_map(version)
        .collect();
    versions.sort_by_key(|version| version.number);
    Ok(versions)
}

/// The versions that were once the learner's file, oldest first. Each arrives whole, so
/// this takes no lock and works in a read-only folder.
pub fn replaced(course: &Course, lesson: &Lesson) -> Result<Vec<Version>> {
    let mut versions = list(&super::folder(course).join(layout::VERSIONS), lesson)?;
    versions.retain(|version| {
        matches!(
            version.kind,
            Kind::Answer | Kind::BeforeReset | Kind::BeforeUndo | Kind::BeforeUpdate
        )
    });
    Ok(versions)
}
