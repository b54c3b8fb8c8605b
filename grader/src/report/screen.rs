//! Progress for people to read. What matters most comes last, where a small window still shows it.

use super::{BAD, FAINT, GOOD, STRONG, paint};
use crate::cli::{Action, Args};
use crate::course::Course;
use crate::state::progress::{Basis, Standing};
use crate::verdict::Status;
use crate::{files, text};

const BAR_WIDTH: usize = 30;

pub fn progress(args: &Args, course: &Course, standings: &[Standing]) -> String {
    let mut blocks = vec![paint(STRONG, &course.title) + "\n"];
    blocks.extend(sections(standings));
    blocks.push(bar(standings));
    if standings.iter().any(|standing| standing.is_solution) {
        blocks.push(format!(
            "Solutions are in place: do not commit them.\nTo bring your answers back: {}\n",
            args.spell("solutions restore")
        ));
    }
    match standings.iter().find(|standing| !standing.is_passed()) {
        Some(unsolved) => {
            if !matches!(args.action, Action::Status) {
                blocks.extend(failure(unsolved));
            }
            blocks.push(next_step(args, unsolved));
        }
        None if standings.len() == course.lessons.len() => {
            blocks.push(paint(GOOD, "Every lesson passes.") + "\n")
        }
        None => blocks.push(format!("Next: {}\n", args.spell("check"))),
    }
    blocks.join("\n")
}

fn sections(standings: &[Standing]) -> Vec<String> {
    let widest = |width: fn(&Standing) -> usize| standings.iter().map(width).max().unwrap_or(0);
    let id_width = widest(|standing| standing.lesson.id.len());
    let title_width = widest(|standing| standing.lesson.title.chars().count());
    let row = |standing: &Standing| {
        let (id, title) = (&standing.lesson.id, &standing.lesson.title);
        let solution = if standing.is_solution {
            " (solution)"
        } else {
            ""
        };
        format!(
            "  {} {id:id_width$}   {title:title_width$}   {}{solution}\n",
            mark(standing),
            state(standing)
        )
    };
    standings
        .chunk_by(|one, next| one.lesson.section_id == next.lesson.section_id)
        .map(|section| {
            format!(
                "{}\n{}",
                section[0].lesson.section_title,
                section.iter().map(row).collect::<String>()
            )
        })
        .collect()
}

fn mark(standing: &Standing) -> String {
    match standing.verdict.status {
        Status::Passed => paint(GOOD, "✓"),
        Status::Todo => paint(FAINT, "○"),
        Status::NotRun => paint(FAINT, "?"),
        _ => paint(BAD, "✗"),
    }
}

fn state(standing: &Standing) -> String {
    let verdict = &standing.verdict;
    match verdict.status {
        Status::Passed => "passed".into(),
        Status::Failed => format!("{} of {} cases", verdict.passed(), verdict.cases.len()),
        Status::Todo => "to do".into(),
        Status::CompileError => "does not compile".into(),
        Status::Timeout => "timed out".into(),
        Status::Crashed => "crashed".into(),
        Status::NotRun if standing.basis == Basis::Stale => "changed since it was graded".into(),
        Status::NotRun => "not graded yet".into(),
    }
}

fn bar(standings: &[Standing]) -> String {
    let solved = standings
        .iter()
        .filter(|standing| standing.is_passed())
        .count();
    let filled = BAR_WIDTH * solved / standings.len();
    format!(
        "{}{}  {solved} of {} lessons, {} of {} points\n",
        paint(GOOD, &"█".repeat(filled)),
        paint(FAINT, &"░".repeat(BAR_WIDTH - filled)),
        standings.len(),
        standings.iter().map(Standing::points).sum::<u64>(),
        standings
            .iter()
            .map(|standing| standing.lesson.points)
            .sum::<u64>(),
    )
}

fn failure(standing: &Standing) -> Option<String> {
    let Standing {
        lesson, verdict, ..
    } = standing;
    if standing.basis != Basis::Graded {
        return None;
    }
    let task = files::shown(&lesson.task());
    let heading = format!(
        "{} {}   {}   {task}",
        mark(standing),
        paint(STRONG, &lesson.id),
        state(standing)
    );
    let mut body = verdict.explanation().replace(
        &format!(" {}:", lesson.relative_task()),
        &format!(" {task}:"),
    );
    if let Some(case) = verdict.telling_case() {
        if !case.output.is_empty() {
            body += &format!(
                "\n\nYour code printed:\n{}",
                text::indent(&case.output).trim_end()
            );
        }
        if verdict.status != Status::Todo {
            body += &format!("\n\n{}", paint(FAINT, &format!("Case: {}", case.name)));
        }
    }
    Some(format!("{heading}\n\n{}", text::indent(&body)))
}

fn next_step(args: &Args, standing: &Standing) -> String {
    let lesson = standing.lesson;
    let mut check = "check".to_owned();
    if !args.lessons.is_empty() {
        check += &format!(" {}", lesson.id);
    }
    if let Some(seed) = args.seed {
        check += &format!(" --seed {seed}");
    }
    let check = args.spell(&check);
    let page = |name| files::shown(&lesson.folder.join(name));
    match standing.verdict.status {
        Status::NotRun => format!("Next: grade {} with {check}\n", lesson.title),
        Status::Todo => format!(
            "Next: {}\n  read  {}\n  edit  {}\n  run   {check}\n",
            paint(STRONG, &lesson.title),
            page("README.md"),
            files::shown(&lesson.task())
        ),
        _ => format!(
            "Next: edit the file, then run {check}\nHints: {}\n",
            page("hints.md")
        ),
    }
}
