//! `solutions show`, `apply` and `restore`.

use super::check::{Reach, survey};
use crate::cli::Args;
use crate::course::{Course, Lesson};
use crate::state::swap::{self, Outcome};
use crate::state::versions::Versions;
use crate::{files, report, text};
use anyhow::{Context, Result};
use serde_json::{Value, json};

pub fn show(args: &Args, course: &Course, lessons: &[&Lesson]) -> Result<()> {
    let mut lessons = lessons.to_vec();
    if args.lessons.is_empty() {
        let standings = survey(args, course, &lessons, Reach::Nothing)?;
        let unsolved = standings.iter().find(|standing| !standing.is_passed());
        let advice = || {
            format!(
                "every lesson is solved, so name one: `{}`",
                args.spell("solutions show LESSON")
            )
        };
        lessons = vec![unsolved.with_context(advice)?.lesson];
    }
    let (mut pages, mut entries) = (Vec::new(), Vec::new());
    for lesson in lessons {
        let source = text::printable(&text::plain(&read_solution(lesson)?));
        pages.push(format!("// {}\n{source}", files::shown(&lesson.solution())));
        entries.push(json!({"id": lesson.id, "source": source}));
    }
    report::print(
        args.format,
        || pages.join("\n"),
        || json!({"lessons": entries}),
    )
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
    report::print(
        args.format,
        || format!("{lines}{gap}{closing}"),
        || json!({"lessons": entries, "message": closing.trim_end()}),
    )
}
