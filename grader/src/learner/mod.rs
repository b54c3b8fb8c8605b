//! Working through a course. What belongs to the learner is kept in `.grader/` at its root.

pub mod check;
pub mod hints;
pub mod mistakes;
pub mod on_runner;
pub mod progress;
pub mod reset;
pub mod submit;
pub mod survey;
pub mod swap;
pub mod update;
pub mod versions;
pub mod watch;

use crate::course::{Course, layout};
use crate::files;
use anyhow::Result;
use std::path::PathBuf;

pub fn folder(course: &Course) -> PathBuf {
    course.root.join(layout::STATE)
}

/// Makes the folder, and keeps it out of commits whatever the course's own rules say.
pub fn create(course: &Course) -> Result<()> {
    let rules = folder(course).join(".gitignore");
    if std::fs::read(&rules).is_ok_and(|rules| rules == b"*\n") {
        Ok(())
    } else {
        files::write(&rules, "*\n")
    }
}
