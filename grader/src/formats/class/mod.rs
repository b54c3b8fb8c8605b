//! What an instructor reads after a class is graded.

mod gradebook;
mod heat_map;
mod page;

use crate::course::{Course, Lesson};
use crate::files;
use crate::grade::verdict::Status;
use anyhow::Result;
use std::path::Path;

pub struct Row {
    pub student: String,
    /// Why there are no marks, or what to know about them.
    pub problem: Option<String>,
    /// One for each lesson, or none if the submission was not graded.
    pub marks: Vec<Mark>,
}

pub struct Mark {
    pub status: Status,
    pub points: u64,
    pub failed_cases: Vec<String>,
    pub first_failure: String,
}

impl Row {
    pub fn is_marked(&self) -> bool {
        !self.marks.is_empty()
    }

    pub fn total(&self) -> Option<u64> {
        let points = self.marks.iter().map(|mark| mark.points);
        self.is_marked().then(|| points.sum())
    }
}

/// Writes `gradebook.csv` and `report.html` into `out`.
pub fn write(
    out: &Path,
    course: &Course,
    lessons: &[&Lesson],
    rows: &[Row],
    warnings: &[String],
) -> Result<()> {
    files::create_folder(out)?;
    let gradebook = gradebook::csv(lessons, rows);
    files::replace(&out.join("gradebook.csv"), gradebook.as_bytes())?;
    let page = page::html(course, lessons, rows, warnings);
    files::replace(&out.join("report.html"), page.as_bytes())
}

fn most_points(lessons: &[&Lesson]) -> u64 {
    lessons.iter().map(|lesson| lesson.points).sum()
}
