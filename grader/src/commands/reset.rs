//! `reset`, and its ways back.

use super::App;
use super::check::named_or_next;
use crate::cli::Reset;
use crate::course::Lesson;
use crate::learner::reset::{self, Outcome};
use crate::learner::versions::{self, Kind, Version};
use crate::{files, text};
use anyhow::{Context, Result, bail};
use serde_json::{Value, json};

pub fn reset(app: &App, args: &Reset) -> Result<()> {
    let (course, names) = (&app.course()?, args.lesson.name.as_slice());
    let list = match names.first() {
        Some(name) => app.spell(&format!("reset {} --list", course.find(name)?.id)),
        None => app.spell("reset --list"),
    };
    let nothing_to_undo = format!("there is no reset to undo. To see every kept version: {list}");
    let lesson = if args.undo && names.is_empty() {
        reset::latest_lesson(course)?.context(nothing_to_undo.clone())?
    } else {
        named_or_next(app, course, names, "reset")?[0]
    };
    let (outcome, name, contents) = match args.to {
        Some(number) => (
            reset::bring_back(course, lesson, number)?,
            "restored",
            format!("version {number}"),
        ),
        None if args.undo => (
            reset::undo(course, lesson)?,
            "restored",
            "its earlier contents".into(),
        ),
        None => (reset::reset(course, lesson)?, "reset", "the starter".into()),
    };
    let (id, task) = (&lesson.id, files::shown(&lesson.task()));
    let (name, mut words, kept) = match (outcome, args.to) {
        (Outcome::Replaced { kept }, _) => (name, format!("{task} now holds {contents}.\n"), kept),
        (Outcome::Unchanged, _) => (
            "unchanged",
            format!("{task} already holds {contents}.\n"),
            None,
        ),
        (Outcome::NothingKept, Some(number)) => {
            bail!("`{id}` has no version {number}. To see every kept version: {list}")
        }
        (Outcome::NothingKept, _) => bail!("in `{id}` {nothing_to_undo}"),
    };
    if let Some(Version { number, .. }) = &kept {
        let undo = app.spell(&format!("reset {id} --undo"));
        words += &format!("What it held is kept as version {number}. To bring that back: {undo}\n");
    }
    app.print(
        &words,
        json!({"lessons": [{"id": id, "outcome": name, "kept": kept.as_ref().map(entry)}]}),
    )
}

pub fn list(app: &App, names: &[String]) -> Result<()> {
    let course = &app.course()?;
    let (mut screen, mut entries) = (String::new(), Vec::new());
    for lesson in course.select(names)? {
        let kept = versions::replaced(course, lesson)?;
        if !kept.is_empty() {
            screen += &format!("{}\n", lesson.id);
        }
        for version in &kept {
            screen += &row(lesson, version)?;
        }
        entries
            .push(json!({"id": lesson.id, "versions": kept.iter().map(entry).collect::<Value>()}));
    }
    screen += &if screen.is_empty() {
        "No version is kept, since nothing has been replaced.\n".into()
    } else {
        format!(
            "\nTo bring one back: {}\n",
            app.spell("reset LESSON --to N")
        )
    };
    app.print(&screen, json!({"lessons": entries}))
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
