//! Progress for people to read. What matters most comes last, where a small window still shows it.

use super::{BAD, FAINT, GOOD, STRONG, Spelling, fit, paint};
use crate::course::{Course, Lesson};
use crate::grade::verdict::Status;
use crate::grade::{Freshness, Standing};
use crate::{files, text};

const BAR_WIDTH: usize = 30;

pub struct Options<'a> {
    pub spelling: &'a Spelling,
    pub seed: Option<u64>,
    /// The user named the lessons.
    pub named: bool,
    pub list_all: bool,
    pub explain_failure: bool,
}

pub fn progress(options: &Options, course: &Course, standings: &[Standing]) -> String {
    let mut blocks = vec![paint(STRONG, &course.title) + "\n"];
    blocks.push(sections(options, standings));
    blocks.push(bar(standings));
    if standings.iter().any(|standing| standing.is_solution) {
        blocks.push(format!(
            "Solutions are in place: do not commit them.\nTo bring your answers back: {}\n",
            options.spelling.spell("solutions restore")
        ));
    }
    let missing = standings.iter().filter(|standing| is_missing(standing));
    blocks.extend(missing.map(|standing| missing_task(options.spelling, standing.lesson) + "\n"));
    for Standing {
        lesson, verdict, ..
    } in standings.iter().filter(|_| options.explain_failure)
    {
        let remark = |remark| format!("A remark on {}:\n{}", lesson.id, text::indent(remark));
        blocks.extend(verdict.remark.as_deref().map(remark));
    }
    if let [only] = standings
        && options.explain_failure
        && only.is_passed()
        && only.lesson.solution().exists()
    {
        let command = options
            .spelling
            .spell(&format!("mistakes {}", only.lesson.id));
        blocks.push(format!("The mistakes that others make: {command}\n"));
    }
    match standings.iter().find(|standing| !standing.is_passed()) {
        Some(unsolved) if is_missing(unsolved) => {}
        Some(unsolved) => {
            if options.explain_failure {
                blocks.extend(failure(unsolved));
            }
            blocks.push(next_step(options, unsolved));
        }
        None if standings.len() == course.lessons.len() => {
            blocks.push(paint(GOOD, "Every lesson passes.") + "\n")
        }
        None => blocks.push(format!("Next: {}\n", options.spelling.spell("check"))),
    }
    blocks.join("\n")
}

/// A line for each section. Lessons get their own if they are named, failing or in the current one.
fn sections(options: &Options, standings: &[Standing]) -> String {
    let named = options.named;
    let current = standings.iter().find(|standing| !standing.is_passed());
    let listed = |standing: &&Standing| {
        named
            || options.list_all
            || current.is_some_and(|next| next.lesson.section_id == standing.lesson.section_id)
            || !matches!(
                standing.verdict.status,
                Status::Passed | Status::Todo | Status::NotRun
            )
            || is_missing(standing)
    };
    let widest = |width: fn(&Standing) -> usize| {
        standings
            .iter()
            .filter(listed)
            .map(width)
            .max()
            .unwrap_or(0)
    };
    let headings = standings
        .iter()
        .map(|standing| fit::width(&standing.lesson.section_title));
    let heading_width = headings.max().unwrap_or(0);
    let id_width = widest(|standing| standing.lesson.id.len());
    let title_width = widest(|standing| fit::width(&standing.lesson.title));
    let row = |standing: &Standing| {
        let (id, title) = (
            &standing.lesson.id,
            fit::pad(&standing.lesson.title, title_width),
        );
        let solution = if standing.is_solution {
            " (solution)"
        } else {
            ""
        };
        format!(
            "  {} {id:id_width$}   {title}   {}{solution}\n",
            mark(standing),
            state(standing)
        )
    };
    standings
        .chunk_by(|one, next| one.lesson.section_id == next.lesson.section_id)
        .map(|section| {
            let title = &section[0].lesson.section_title;
            let rows: String = section.iter().filter(listed).map(row).collect();
            if named {
                format!("{title}\n{rows}")
            } else {
                format!(
                    "{}   {}\n{rows}",
                    fit::pad(title, heading_width),
                    tally(section)
                )
            }
        })
        .collect()
}

fn tally(section: &[Standing]) -> String {
    let count = |counts: fn(&&Standing) -> bool| section.iter().filter(counts).count();
    let passed = count(|standing| standing.is_passed());
    let tally = format!("{passed} of {} passed", section.len());
    match count(|standing| standing.verdict.status == Status::NotRun && !is_missing(standing)) {
        0 if passed == section.len() => paint(GOOD, &format!("{tally} ✓")),
        0 => tally,
        ungraded => format!("{tally}, {ungraded} to grade"),
    }
}

fn is_missing(standing: &Standing) -> bool {
    standing.verdict.status == Status::NotRun && !standing.lesson.task().exists()
}

pub fn missing_task(spelling: &Spelling, lesson: &Lesson) -> String {
    let reset = spelling.spell(&format!("reset {}", lesson.id));
    format!(
        "{} is missing. To start again: {reset}",
        files::shown(&lesson.task())
    )
}

pub fn mark(standing: &Standing) -> String {
    match standing.verdict.status {
        Status::Passed => paint(GOOD, "✓"),
        Status::Todo => paint(FAINT, "○"),
        Status::NotRun => paint(FAINT, "?"),
        _ => paint(BAD, "✗"),
    }
}

pub fn state(standing: &Standing) -> String {
    let verdict = &standing.verdict;
    match verdict.status {
        Status::Passed => "passed".into(),
        Status::Failed => format!("{} of {} cases", verdict.passed(), verdict.cases.len()),
        Status::Todo => "to do".into(),
        Status::CompileError => "does not compile".into(),
        Status::Timeout => "timed out".into(),
        Status::Crashed => "crashed".into(),
        Status::NotRun if is_missing(standing) => "task.rs is missing".into(),
        Status::NotRun if standing.freshness == Freshness::Stale => {
            "changed since it was graded".into()
        }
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

pub fn failure(standing: &Standing) -> Option<String> {
    let Standing {
        lesson, verdict, ..
    } = standing;
    if standing.freshness != Freshness::Graded {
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

fn next_step(options: &Options, standing: &Standing) -> String {
    let lesson = standing.lesson;
    let mut check = "check".to_owned();
    if options.named {
        check += &format!(" {}", lesson.id);
    }
    if let Some(seed) = options.seed {
        check += &format!(" --seed {seed}");
    }
    let hint = options.spelling.spell(&format!("hint {}", lesson.id));
    match standing.verdict.status {
        Status::NotRun => format!(
            "Next: grade {} with {}\n",
            lesson.title,
            options.spelling.spell(&check)
        ),
        Status::Todo => format!(
            "Next: {}\n  read  {}\n{}",
            paint(STRONG, &lesson.title),
            files::shown(&lesson.readme()),
            steps(options.spelling, lesson, &check)
        ),
        _ => format!(
            "Next: edit the file, then run {}\nFor a hint: {hint}\n",
            options.spelling.spell(&check)
        ),
    }
}

/// What to do once a lesson has been read.
pub fn steps(spelling: &Spelling, lesson: &Lesson, check: &str) -> String {
    format!(
        "  edit  {}\n  run   {}\n",
        files::shown(&lesson.task()),
        spelling.spell(check)
    )
}
