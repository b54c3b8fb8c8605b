//! What belongs to the learner, kept in `.grader/` at the course's root.

pub mod hints;
pub mod progress;
pub mod reset;
pub mod swap;
pub mod versions;

use crate::course::Course;
use crate::files;
use anyhow::Result;
use std::path::PathBuf;

fn folder(course: &Course) -> PathBuf {
    course.root.join(".grader")
}

/// Makes the folder, and keeps it out of commits whatever the course's own rules say.
fn create(course: &Course) -> Result<()> {
    let rules = folder(course).join(".gitignore");
    if std::fs::read(&rules).is_ok_and(|rules| rules == b"*\n") {
        Ok(())
    } else {
        files::write(&rules, "*\n")
    }
}
