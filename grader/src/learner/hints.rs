//! How many of each lesson's hints the learner has seen.

use crate::course::{Course, Lesson};
use crate::{files, text};
use anyhow::{Result, ensure};
use std::fs;
use std::path::PathBuf;

pub struct Hints {
    /// Markdown, each with its heading.
    pub seen: Vec<String>,
    pub total: usize,
}

/// Markdown of the hints so far, with one more.
pub fn next(course: &Course, lesson: &Lesson) -> Result<String> {
    Ok(reveal(course, lesson)?.seen.join("\n"))
}

pub fn file(lesson: &Lesson) -> PathBuf {
    lesson.folder.join("hints.md")
}

/// Markdown of every hint, without its heading.
pub fn read(lesson: &Lesson) -> Result<Vec<String>> {
    let path = file(lesson);
    let page = format!("\n{}", text::plain(&files::read(&path)?));
    let body = |hint: &str| {
        hint.split_once('\n')
            .unwrap_or_default()
            .1
            .trim()
            .to_owned()
    };
    let hints: Vec<_> = page.split("\n## Hint ").skip(1).map(body).collect();
    ensure!(
        !hints.is_empty(),
        "{} has no `## Hint 1` heading. Bring it back from a fresh copy of the course.",
        files::shown(&path)
    );
    Ok(hints)
}

pub fn reveal(course: &Course, lesson: &Lesson) -> Result<Hints> {
    let hints = read(lesson)?;
    let total = hints.len();
    let record = super::folder(course).join("hints-1").join(&lesson.id);
    let earlier = fs::read_to_string(&record).unwrap_or_default();
    let count = earlier.trim().parse().unwrap_or(0).min(total - 1) + 1;
    super::create(course)?;
    files::write(&record, format!("{count}\n"))?;
    let hint = |(body, number)| format!("## Hint {number} of {total}\n\n{body}\n");
    let seen = hints.iter().zip(1..=count).map(hint).collect();
    Ok(Hints { seen, total })
}
