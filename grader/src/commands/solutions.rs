//! `solutions show`, `apply` and `restore`.

use super::check::named_or_next;
use super::{App, seed};
use crate::course::{Course, Lesson};
use crate::learner::survey::{Extent, survey};
use crate::learner::swap::{self, Outcome};
use crate::learner::versions::Versions;
use crate::{files, text};
use anyhow::{Context, Result};
use serde_json::{Value, json};
use std::io::{self, Write};

pub fn show(app: &App, names: &[String], yes: bool) -> Result<()> {
    let course = &app.course()?;
    let (mut pages, mut entries) = (Vec::new(), Vec::new());
    for lesson in named_or_next(app, course, names, "solutions show")? {
        let source = text::printable(&text::plain(&read_solution(lesson)?));
        if !yes && app.is_interactive() && !may_spoil(app, course, lesson)? {
            let hint = app.spell(&format!("hint {}", lesson.id));
            pages.push(format!("Not shown. For a nudge: {hint}\n"));
            continue;
        }
        pages.push(format!("// {}\n{source}", files::shown(&lesson.solution())));
        entries.push(json!({"id": lesson.id, "source": source}));
    }
    app.print(&pages.join("\n"), json!({"lessons": entries}))
}

/// Asks, unless the lesson is solved or the solution is in its task.rs already.
fn may_spoil(app: &App, course: &Course, lesson: &Lesson) -> Result<bool> {
    let standing = &survey(
        course,
        &[lesson],
        Extent::Nothing,
        seed(None)?,
        &app.spelling,
    )?[0];
    if standing.is_passed() || standing.is_solution {
        return Ok(true);
    }
    print!(
        "`{}` has not passed yet. Show its solution? [y/N] ",
        lesson.id
    );
    io::stdout().flush()?;
    let mut reply = String::new();
    io::stdin()
        .read_line(&mut reply)
        .context("cannot read your reply")?;
    Ok(matches!(reply.trim().to_lowercase().as_str(), "y" | "yes"))
}

pub fn apply(app: &App, names: &[String]) -> Result<()> {
    let course = &app.course()?;
    let lessons = &course.select(names)?;
    // A file that cannot be read stops the swap before it begins.
    let read = |lesson: &&Lesson| {
        files::read_if_present(&lesson.task()).and_then(|_| read_solution(lesson))
    };
    let solutions = lessons.iter().map(read).collect::<Result<Vec<_>>>()?;
    let versions = Versions::lock(course)?;
    let undo = app.spell("solutions restore");
    let apply = |(lesson, solution): (&&Lesson, Vec<u8>)| swap::apply(&versions, lesson, &solution);
    let outcomes = lessons
        .iter()
        .zip(solutions)
        .map(apply)
        .collect::<Result<Vec<_>>>();
    let outcomes = outcomes.with_context(|| {
        format!("not every solution was applied (`{undo}` undoes those that were)")
    })?;
    let reminder = format!(
        "Do not commit while solutions are in place.\nYour answers are kept in {}. To bring them back: {undo}\n",
        files::shown(&versions.folder)
    );
    present(app, lessons, &outcomes, &reminder)
}

pub fn restore(app: &App, names: &[String]) -> Result<()> {
    let course = &app.course()?;
    let lessons = &course.select(names)?;
    let versions = Versions::lock(course)?;
    let outcomes = lessons
        .iter()
        .map(|lesson| swap::restore(&versions, lesson))
        .collect::<Result<Vec<_>>>()?;
    let nothing = outcomes
        .iter()
        .all(|outcome| matches!(outcome, Outcome::NotApplied));
    present(
        app,
        lessons,
        &outcomes,
        if nothing {
            "No solution was applied, so there is nothing to restore.\n"
        } else {
            ""
        },
    )
}

fn read_solution(lesson: &Lesson) -> Result<Vec<u8>> {
    let path = lesson.solution();
    files::read_if_present(&path)?.with_context(|| {
        format!(
            "this copy of the course has no solution to `{}`: {} is missing.",
            lesson.id,
            files::shown(&path)
        )
    })
}

fn present(app: &App, lessons: &[&Lesson], outcomes: &[Outcome], closing: &str) -> Result<()> {
    let mut lines = String::new();
    let mut entries: Vec<Value> = Vec::new();
    for (lesson, outcome) in lessons.iter().zip(outcomes) {
        let (name, words, kept) = match outcome {
            Outcome::Applied => ("applied", "solution applied", &None),
            Outcome::AlreadyApplied => ("already_applied", "solution already in place", &None),
            Outcome::Restored { earlier } => ("restored", "your answer is back", earlier),
            Outcome::Edited { kept } => (
                "edited",
                "left alone, since it was edited after the solution was applied",
                kept,
            ),
            Outcome::NotApplied => ("not_applied", "", &None),
        };
        let kept = kept.as_deref().map(files::shown);
        if !words.is_empty() {
            lines += &format!("{}: {words}\n", lesson.id);
        }
        if let Some(kept) = &kept {
            lines += &format!("  your earlier answer is in {kept}\n");
        }
        entries.push(json!({"id": lesson.id, "outcome": name, "earlier_answer": kept}));
    }
    let gap = if lines.is_empty() || closing.is_empty() {
        ""
    } else {
        "\n"
    };
    app.print(
        &format!("{lines}{gap}{closing}"),
        json!({"lessons": entries, "message": closing.trim_end()}),
    )
}
