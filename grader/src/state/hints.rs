//! How many of each lesson's hints the learner has seen.

use crate::course::{Course, Lesson};
use crate::{files, text};
use anyhow::{Result, ensure};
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
    let path = lesson.folder.join("hints.md");
    let page = format!("\n{}", text::plain(&files::read(&path)?));
    let hints: Vec<_> = page.split("\n## Hint ").skip(1).collect();
    let total = hints.len();
    ensure!(
        total > 0,
        "{} has no `## Hint 1` heading. Bring it back from a fresh copy of the course.",
        files::shown(&path)
    );
    let record = super::folder(course).join("hints-1").join(&lesson.id);
    let earlier = fs::read_to_string(&record).unwrap_or_default();
    let count = earlier.trim().parse().unwrap_or(0).min(total - 1) + 1;
    super::create(course)?;
    files::write(&record, format!("{count}\n"))?;
    let hint = |(hint, number): (&&str, usize)| {
        let (_, body) = hint.split_once('\n').unwrap_or_default();
        format!("## Hint {number} of {total}\n\n{}\n", body.trim())
    };
    let seen = hints.iter().zip(1..=count).map(hint).collect();
    Ok(Hints { seen, total })
}
