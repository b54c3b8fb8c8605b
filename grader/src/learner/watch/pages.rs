//! The text of each page, however long.

use super::list::List;
use super::session::Session;
use super::view::{Page, View};
use super::worker::describe;
use crate::grade::Standing;
use crate::grade::verdict::Status;
use crate::terminal::{BAD, FAINT, GOOD, STRONG, Spelling, diff, fit, markdown, paint, screen};
use crate::{files, text};
use anyhow::Result;

const KEYS: &str = "\
n   go on to the next unsolved lesson, once this one passes
s   skip this lesson; n comes round to it again
h   show the hints; press it again for one more
t   read the lesson's text
d   compare the solution with your answer
m   see the mistakes that others make, once this lesson passes
l   list the lessons: / searches, f filters, Enter goes there
r   grade this lesson again
c   check all lessons
e   open the file in $VISUAL or $EDITOR
x   reset the file to the starter; your answer is kept
u   undo a reset
q   quit, as Ctrl-C does

↑ ↓ or k j   scroll a line       Space, b   scroll a page
g, G         top, bottom         Esc        back to the verdict";

/// With the line that must be in view, if there is one.
pub fn body(session: &Session, view: &View, width: usize) -> (String, Option<usize>) {
    let text = match &view.page {
        Page::List(list) => return lessons(session, list, width),
        Page::Verdict => Ok(verdict(session, width)),
        Page::Text => readme(session).map(|page| markdown::render(&page, width)),
        Page::Hints => Ok(markdown::render(
            view.hints.as_ref().map_or("", |(_, hints)| hints),
            width,
        )),
        Page::Solution => solution(session),
        Page::Mistakes => Ok(session
            .mistakes
            .as_deref()
            .unwrap_or("Grading the known mistakes…")
            .into()),
        Page::Keys => Ok(KEYS.into()),
    };
    (text.unwrap_or_else(|fault| describe(&fault)), None)
}

fn readme(session: &Session) -> Result<String> {
    Ok(text::plain(&files::read(&session.lesson().readme())?))
}

/// The lesson's section on the task, or all of its text if it has none.
fn task(session: &Session, width: usize) -> String {
    let page = readme(session).unwrap_or_else(|fault| describe(&fault));
    let section = page.find("## Your task").map_or(page.as_str(), |start| {
        let rest = &page[start..];
        rest.split_once("\n## ")
            .map_or(rest, |(section, _)| section)
    });
    markdown::render(section, width)
}

fn verdict(session: &Session, width: usize) -> String {
    if let Some(fault) = &session.fault {
        return format!(
            "{} {fault}\n\nThen press r to try again.",
            paint(BAD, "error:")
        );
    }
    let standing = session.standing();
    match standing.verdict.status {
        Status::Passed => passed(session),
        Status::Todo | Status::NotRun
            if standing.verdict.cases.is_empty() || session.is_untouched() =>
        {
            format!(
                "Press {} to read the lesson. Then edit the file above: each save is graded.\n\n{}",
                paint(STRONG, "t"),
                task(session, width)
            )
        }
        _ => format!(
            "{}\n\n{}",
            failure(standing).trim_end(),
            task(session, width)
        ),
    }
}

/// What `check` says, less the heading, which the frame has.
fn failure(standing: &Standing) -> String {
    let report = screen::failure(standing).unwrap_or_default();
    let lines = report.lines().skip(2);
    lines
        .map(|line| line.strip_prefix("  ").unwrap_or(line).to_owned() + "\n")
        .collect()
}

fn passed(session: &Session) -> String {
    let mut blocks = vec![match session.next_unsolved() {
        Some(next) => format!(
            "{} Press {} for the solution, or {} to go on to {}.\n",
            paint(
                GOOD,
                &format!("All {} cases pass.", session.standing().verdict.cases.len())
            ),
            paint(STRONG, "d"),
            paint(STRONG, "n"),
            paint(STRONG, &session.course.lessons[next].title)
        ),
        None => finale(session),
    }];
    if session.lesson().solution().exists() {
        blocks[0] += &format!(
            "Press {} for the mistakes that others make.\n",
            paint(STRONG, "m")
        );
    }
    for (heading, extra) in [
        ("A remark", &session.standing().verdict.remark),
        ("The lesson's example prints", &session.example),
        ("Clippy's advice", &session.advice),
    ] {
        if let Some(extra) = extra.as_ref().filter(|extra| !extra.is_empty()) {
            blocks.push(format!(
                "{}\n{}",
                paint(STRONG, heading),
                text::indent(extra)
            ));
        }
    }
    blocks.join("\n")
}

fn finale(session: &Session) -> String {
    let words = format!("   ★  You have finished {}  ★   ", session.course.title);
    let rule = "═".repeat(fit::width(&words));
    let section = |section: &[Standing]| {
        format!(
            "  {} {}\n",
            paint(GOOD, "✓"),
            section[0].lesson.section_title
        )
    };
    let cases: usize = session
        .standings
        .iter()
        .map(|standing| standing.verdict.cases.len())
        .sum();
    format!(
        "{}\n{}\n{}\n{}\nYour answers pass all {cases} cases. Press l to visit any lesson again.\n",
        paint(GOOD, &format!("╔{rule}╗")),
        paint(GOOD, &format!("║{words}║")),
        paint(GOOD, &format!("╚{rule}╝")),
        session.sections().map(section).collect::<String>()
    )
}

fn solution(session: &Session) -> Result<String> {
    let solution = text::plain(&files::read(&session.lesson().solution())?);
    let starter = text::plain(&files::read(&session.lesson().starter())?);
    let answer = text::plain(session.answer());
    // The starter's opening comment is not the learner's work.
    let is_opening = |line: &&str| line.starts_with("// ") || *line == "\n";
    let opening: String = starter
        .split_inclusive('\n')
        .take_while(is_opening)
        .collect();
    let without_opening = |source: &str| source.strip_prefix(&opening).unwrap_or(source).to_owned();
    Ok(format!(
        "{}\n\n{}",
        paint(FAINT, "- only in your answer   + only in the solution"),
        diff::render(&without_opening(&answer), &without_opening(&solution))
    ))
}

fn lessons(session: &Session, list: &List, width: usize) -> (String, Option<usize>) {
    let matches = list.matches(session);
    let cursor = list.cursor(&matches);
    let titles = session
        .course
        .lessons
        .iter()
        .map(|lesson| fit::width(&lesson.title));
    let title_width = titles.max().unwrap_or(0);
    let (mut lines, mut focus, mut section) = (Vec::new(), None, None);
    for (place, &index) in matches.iter().enumerate() {
        let standing = &session.standings[index];
        let lesson = standing.lesson;
        if section.replace(&lesson.section_id) != Some(&lesson.section_id) {
            lines.push(paint(STRONG, &lesson.section_title));
        }
        let mut title = fit::pad(&lesson.title, title_width);
        let mut pointer = " ";
        if place == cursor {
            (focus, pointer, title) = (Some(lines.len()), ">", paint(STRONG.invert(), &title));
        }
        lines.push(format!(
            "{pointer} {} {title}   {}",
            screen::mark(standing),
            screen::state(standing)
        ));
    }
    if lines.is_empty() {
        lines.push("No lesson matches.".into());
    }
    let rows: Vec<_> = lines.iter().map(|line| fit::clip(line, width)).collect();
    (rows.join("\n"), focus)
}

pub fn farewell(spelling: &Spelling, session: &Session) -> String {
    if session.is_finished() {
        return format!("You have finished {}.", session.course.title);
    }
    let (solved, all) = (session.solved(), session.standings.len());
    format!(
        "{solved} of {all} lessons solved. To go on: {}",
        spelling.spell("watch")
    )
}
