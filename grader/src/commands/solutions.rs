//! `solutions show`, `apply` and `restore`.

use super::check::{Extent, named_or_next, survey};
use crate::cli::Args;
use crate::course::{Course, Lesson};
use crate::learner::swap::{self, Outcome};
use crate::learner::versions::Versions;
use crate::{files, terminal, text};
use anyhow::{Context, Result};
use serde_json::{Value, json};
use std::io::{self, Write};

pub fn show(args: &Args, course: &Course, lessons: &[&Lesson], ask: bool) -> Result<()> {
    let (mut pages, mut entries) = (Vec::new(), Vec::new());
    for lesson in named_or_next(args, course, lessons, "solutions show")? {
        let source = text::printable(&text::plain(&read_solution(lesson)?));
        if ask && !may_spoil(args, course, lesson)? {
            let hint = args.spell(&format!("hint {}", lesson.id));
            pages.push(format!("Not shown. For a nudge: {hint}\n"));
            continue;
        }
        pages.push(format!("// {}\n{source}", files::shown(&lesson.solution())));
        entries.push(json!({"id": lesson.id, "source": source}));
    }
    terminal::print(
        args.format,
        || pages.join("\n"),
        || json!({"lessons": entries}),
    )
}

/// Asks, unless the lesson is solved or the solution is in its task.rs already.
fn may_spoil(args: &Args, course: &Course, lesson: &Lesson) -> Result<bool> {
    let standing = &survey(args, course, &[lesson], Extent::Nothing)?[0];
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

pub fn apply(args: &Args, course: &Course, lessons: &[&Lesson]) -> Result<()> {
    // A file that cannot be read stops the swap before it begins.
    let read = |lesson: &&Lesson| {
        files::read_if_present(&lesson.task()).and_then(|_| read_solution(lesson))
    };
    let solutions = lessons.iter().map(read).collect::<Result<Vec<_>>>()?;
    let versions = Versions::lock(course)?;
    let undo = args.spell("solutions restore");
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
    present(args, lessons, &outcomes, &reminder)
}

pub fn restore(args: &Args, course: &Course, lessons: &[&Lesson]) -> Result<()> {
    let versions = Versions::lock(course)?;
    let outcomes = lessons
        .iter()
        .map(|lesson| swap::restore(&versions, lesson))
        .collect::<Result<Vec<_>>>()?;
    let nothing = outcomes
        .iter()
        .all(|outcome| matches!(outcome, Outcome::NotApplied));
    present(
        args,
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

fn present(args: &Args, lessons: &[&Lesson], outcomes: &[Outcome], closing: &str) -> Result<()> {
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
    terminal::print(
        args.format,
        || format!("{lines}{gap}{closing}"),
        || json!({"lessons": entries, "message": closing.trim_end()}),
    )
}
