//! How many of each lesson's hints the learner has seen.

use crate::course::{Course, Lesson, layout};
use crate::files;
use anyhow::Result;
use std::fs;

pub struct Hints {
    /// Markdown, each with its heading.
    pub seen: Vec<String>,
    pub total: usize,
}

/// Markdown of the hints so far, with one more.
pub fn next(course: &Course, lesson: &Lesson) -> Result<String> {
    Ok(reveal(course, lesson)?.seen.join("\n"))
}

pub fn reveal(course: &Course, lesson: &Lesson) -> Result<Hints> {
    let hints = lesson.read_hints()?;
    let total = hints.len();
    let record = super::folder(course)
        .join(layout::HINTS_SEEN)
        .join(&lesson.id);
    let earlier = fs::read_to_string(&record).unwrap_or_default();
    let count = earlier.trim().parse().unwrap_or(0).min(total - 1) + 1;
    super::create(course)?;
    files::write(&record, format!("{count}\n"))?;
    let hint = |(body, number)| format!("## Hint {number} of {total}\n\n{body}\n");
    let seen = hints.iter().zip(1..=count).map(hint).collect();
    Ok(Hints { seen, total })
}
