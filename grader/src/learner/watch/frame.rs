//! Lays out one screen: the lesson and its file on top, progress and keys below, a page between.

use super::list::Filter;
use super::pages;
use super::session::Session;
use super::terminal::{self, Size};
use super::view::{Page, View, Window};
use crate::files;
use crate::grade::Standing;
use crate::terminal::{FAINT, STRONG, fit, paint, screen};
use std::path::Path;

/// Prose is hard to read in longer lines.
const WIDEST_PROSE: usize = 100;
/// A lower window gives the rows of the margin and the progress to the page.
const ROOMY_ROWS: usize = 14;

pub struct Frame {
    pub lines: Vec<String>,
    pub window: Window,
}

pub fn compose(session: &Session, view: &View, Size { columns, rows }: Size) -> Frame {
    let task = session.lesson().task();
    let mut lines = vec![heading(session, columns)];
    let path = fit::wrap(&files::shown(&task), columns);
    lines.extend(path.iter().map(|part| link(&task, part)));
    let mut foot = Vec::new();
    if rows >= ROOMY_ROWS {
        lines.push(String::new());
        foot.push(progress(session, columns));
    }
    match &view.notice {
        Some(notice) => foot.extend(fit::wrap(&paint(STRONG, notice), columns)),
        None => foot.push(keys(session, view, columns)),
    }

    let room = rows.saturating_sub(lines.len() + foot.len() + 1).max(1);
    let (body, focus) = pages::body(session, view, columns.min(WIDEST_PROSE));
    let body = fit::wrap(body.trim_end(), columns);
    let mut top = view.window.top.min(body.len().saturating_sub(room));
    if let Some(focus) = focus {
        // The line above may be a section's heading.
        top = top
            .min(focus.saturating_sub(1))
            .max((focus + 1).saturating_sub(room));
    }
    lines.extend((top..top + room).map(|row| body.get(row).cloned().unwrap_or_default()));
    lines.push(rule(top, body.len().saturating_sub(top + room), columns));
    lines.extend(foot);
    lines.truncate(rows);
    Frame {
        lines,
        window: Window { top, rows: room },
    }
}

fn heading(session: &Session, columns: usize) -> String {
    let (standing, lesson) = (session.standing(), session.lesson());
    let (mark, state) = match &session.activity {
        Some(activity) => (paint(FAINT, "…"), activity.clone()),
        None if session.fault.is_some() => ("!".into(), "not graded".into()),
        None => (screen::mark(standing), screen::state(standing)),
    };
    let solution = if standing.is_solution {
        " (solution)"
    } else {
        ""
    };
    let left = format!(
        "{mark} {}   {state}{solution}",
        paint(STRONG, &lesson.title)
    );
    match columns.checked_sub(fit::width(&left) + fit::width(&lesson.section_title)) {
        Some(gap @ 2..) => format!("{left}{:gap$}{}", "", paint(FAINT, &lesson.section_title)),
        _ => fit::clip(&left, columns),
    }
}

/// Text that opens `file` when clicked, in terminals that know of links.
fn link(file: &Path, text: &str) -> String {
    if !terminal::redraws() {
        return text.into();
    }
    let encode = |&byte: &u8| match byte {
        b'/' | b'.' | b'-' | b'_' | b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' => {
            char::from(byte).to_string()
        }
        _ => format!("%{byte:02X}"),
    };
    let path: String = file
        .as_os_str()
        .as_encoded_bytes()
        .iter()
        .map(encode)
        .collect();
    let text = paint(anstyle::Style::new().underline(), text);
    format!("\x1b]8;;file://{path}\x1b\\{text}\x1b]8;;\x1b\\")
}

fn rule(above: usize, below: usize, columns: usize) -> String {
    let label = match (above, below) {
        (0, 0) => String::new(),
        (_, 0) => " ↑ end ".into(),
        (_, 1) => " ↓ 1 more line: Space ".into(),
        _ => format!(" ↓ {below} more lines: Space "),
    };
    let line = "─".repeat(columns.saturating_sub(fit::width(&label) + 2));
    fit::clip(&paint(FAINT, &format!("{line}{label}──")), columns)
}

/// A mark for each lesson, in a group for each section, or for this section if all do not fit.
fn progress(session: &Session, columns: usize) -> String {
    let lesson = session.lesson();
    let is_current = |section: &&[Standing]| section[0].lesson.section_id == lesson.section_id;
    let group = |section: &[Standing]| {
        let marks: String = section.iter().map(screen::mark).collect();
        if is_current(&section) {
            format!("[{marks}]")
        } else {
            marks
        }
    };
    let count = format!("{} of {}", session.solved(), session.standings.len());
    let all: Vec<_> = session.sections().map(group).collect();
    let own: String = session.sections().filter(is_current).map(group).collect();
    first_that_fits(
        [
            format!("{}  {count}", all.join(" ")),
            format!("{own}  {count}"),
            count,
        ],
        columns,
    )
}

fn keys(session: &Session, view: &View, columns: usize) -> String {
    let onward = if session.standing().is_passed() {
        "n next,d solution"
    } else {
        "h hint,s skip"
    };
    let keys = match &view.page {
        Page::List(list) if list.is_typing => {
            return fit::clip(&format!("/{}_   Enter go  Esc clear", list.search), columns);
        }
        Page::List(list) => {
            let filter = match list.filter {
                Filter::All => "all",
                Filter::Unsolved => "unsolved",
                Filter::Solved => "solved",
            };
            format!("Enter go,/ search,f filter: {filter},Esc back,s skip,c check all")
        }
        Page::Verdict => format!("{onward},t text,e edit,l list,r rerun,x reset"),
        Page::Hints => "Esc back,h one more,t text,e edit".into(),
        _ => format!("Esc back,{onward},↑↓ scroll,e edit"),
    };
    let mut keys: Vec<_> = keys.split(',').collect();
    let always = &["? keys", "q quit"];
    let show = |key: &&str| {
        let (key, meaning) = key.split_once(' ').unwrap_or((key, ""));
        format!("{} {meaning}", paint(STRONG, key))
    };
    let shorter = std::iter::from_fn(|| {
        let line = keys
            .iter()
            .chain(always)
            .map(show)
            .collect::<Vec<_>>()
            .join("  ");
        keys.pop().map(|_| line)
    });
    first_that_fits(shorter.chain(["? keys".into()]), columns)
}

fn first_that_fits(lines: impl IntoIterator<Item = String>, columns: usize) -> String {
    lines
        .into_iter()
        .find(|line| fit::width(line) <= columns)
        .unwrap_or_default()
}
