//! `reset`, and its ways back.

use super::check::named_or_next;
use crate::cli::{Args, Reset};
use crate::course::{Course, Lesson};
use crate::learner::reset::{self, Outcome};
use crate::learner::versions::{Kind, Version, Versions};
use crate::{files, terminal, text};
use anyhow::{Context, Result, bail};
use serde_json::{Value, json};

pub fn reset(args: &Args, course: &Course, lessons: &[&Lesson], to: Reset) -> Result<()> {
    let list = if args.lessons.is_empty() {
        args.spell("reset --list")
    } else {
        args.spell(&format!("reset {} --list", lessons[0].id))
    };
    let nothing_to_undo = format!("there is no reset to undo. To see every kept version: {list}");
    let lesson = match to {
        Reset::Undo if args.lessons.is_empty() => {
            reset::latest_lesson(course)?.context(nothing_to_undo.clone())?
        }
        _ => named_or_next(args, course, lessons, "reset")?[0],
    };
    let (outcome, name, contents) = match to {
        Reset::Starter => (reset::reset(course, lesson)?, "reset", "the starter".into()),
        Reset::Undo => (
            reset::undo(course, lesson)?,
            "restored",
            "its earlier contents".into(),
        ),
        Reset::Version(number) => (
            reset::bring_back(course, lesson, number)?,
            "restored",
            format!("version {number}"),
        ),
    };
    let (id, task) = (&lesson.id, files::shown(&lesson.task()));
    let (name, mut words, kept) = match (outcome, to) {
        (Outcome::Replaced { kept }, _) => (name, format!("{task} now holds {contents}.\n"), kept),
        (Outcome::Unchanged, _) => (
            "unchanged",
            format!("{task} already holds {contents}.\n"),
            None,
        ),
        (Outcome::NothingKept, Reset::Version(number)) => {
            bail!("`{id}` has no version {number}. To see every kept version: {list}")
        }
        (Outcome::NothingKept, _) => bail!("in `{id}` {nothing_to_undo}"),
    };
    if let Some(Version { number, .. }) = &kept {
        let undo = args.spell(&format!("reset {id} --undo"));
        words += &format!("What it held is kept as version {number}. To bring that back: {undo}\n");
    }
    terminal::print(
        args.format,
        || words,
        || json!({"lessons": [{"id": id, "outcome": name, "kept": kept.as_ref().map(entry)}]}),
    )
}

pub fn list(args: &Args, course: &Course, lessons: &[&Lesson]) -> Result<()> {
    let versions = Versions::lock(course)?;
    let (mut screen, mut entries) = (String::new(), Vec::new());
    for lesson in lessons {
        let kept = versions.replaced(lesson)?;
        if !kept.is_empty() {
            screen += &format!("{}\n", lesson.id);
        }
        for version in &kept {
            screen += &row(lesson, version)?;
        }
        entries
            .push(json!({"id": lesson.id, "versions": kept.iter().map(entry).collect::<Value>()}));
    }
    drop(versions);
    screen += &if screen.is_empty() {
        "No version is kept, since nothing has been replaced.\n".into()
    } else {
        format!(
            "\nTo bring one back: {}\n",
            args.spell("reset LESSON --to N")
        )
    };
    terminal::print(args.format, || screen, || json!({"lessons": entries}))
}

/// A version, with its first line that the starter lacks to tell it from the others.
fn row(lesson: &Lesson, version: &Version) -> Result<String> {
    let starter = text::plain(&files::read(&lesson.starter())?);
    let source = text::plain(&files::read(&version.path)?);
    let own_line = match source.lines().find(|line| !starter.contains(line.trim())) {
        Some(line) if line.contains('\0') => "(not UTF-8 text)".into(),
        Some(line) => text::clip(&text::printable(line.trim()), 70),
        None => "(nothing but lines of the starter)".into(),
    };
    Ok(format!(
        "  {:>3}  before {:6} {}\n       {own_line}\n",
        version.number,
        replaced_by(version),
        files::shown(&version.path)
    ))
}

fn entry(version: &Version) -> Value {
    json!({"number": version.number, "before": replaced_by(version), "file": files::shown(&version.path)})
}

fn replaced_by(version: &Version) -> &'static str {
    match version.kind {
        Kind::BeforeReset => "reset",
        Kind::BeforeUndo => "undo",
        Kind::BeforeUpdate => "update",
        _ => "apply",
    }
}
