//! Adds a lesson to `course.yaml` and changes no other byte.
//!
//! A YAML writer would drop the comments. So the entry is tried at each place where its list might
//! end, and the parser says which of those gives the course that is wanted.

use crate::course::{Course, Lesson, layout};
use crate::files;
use anyhow::{Context, Result};
use serde_json::json;

/// Some text, and the byte at which to insert it.
type Insertion = (usize, String);

pub fn with_lesson(course: &Course, lesson: &Lesson) -> Result<String> {
    let list = String::from_utf8(files::read(&course.root.join(layout::COURSE_FILE))?)?;
    let mut wanted: Vec<_> = course.lessons.iter().collect();
    let neighbour = wanted
        .iter()
        .rposition(|other| other.section_id == lesson.section_id);
    let before = neighbour.or(wanted.len().checked_sub(1));
    let line = before.map_or(1, |before| wanted[before].line);
    wanted.insert(before.map_or(0, |before| before + 1), lesson);

    let (id, title, points) = (&lesson.id, scalar(&lesson.title), lesson.points);
    let entry = format!("{{ id: {id}, title: {title}, points: {points} }}");
    let section = neighbour.is_none().then(|| {
        let title = scalar(&lesson.section_title);
        [
            format!("id: {}", lesson.section_id),
            format!("title: {title}"),
        ]
    });
    let is_wanted = |edited: &String| {
        Course::parse(&course.root, edited.as_bytes()).is_ok_and(|edited| {
            edited
                .lessons
                .iter()
                .map(facts)
                .eq(wanted.iter().copied().map(facts))
        })
    };
    under_dashes(&list, line, &entry, section.as_ref())
        .into_iter()
        .chain(inside_brackets(&list, line, &entry, section.as_ref()))
        .map(|(at, text)| [&list[..at], &text, &list[at..]].concat())
        .chain(as_the_first(&list, &entry, section.as_ref()))
        .find(is_wanted)
        .with_context(|| {
            format!(
                "cannot tell where the list at {}:{line} ends. Write it with one `- ` entry on each line, then try again.",
                layout::COURSE_FILE
            )
        })
}

fn facts(lesson: &Lesson) -> ([&str; 4], u64) {
    let Lesson {
        id,
        title,
        section_id,
        section_title,
        ..
    } = lesson;
    ([id, title, section_id, section_title], lesson.points)
}

fn scalar(title: &str) -> String {
    if title
        .chars()
        .all(|letter| letter.is_alphanumeric() || letter == ' ')
    {
        title.into()
    } else {
        json!(title).to_string()
    }
}

/// In place of the `[]` of a course with no lessons.
fn as_the_first(list: &str, entry: &str, section: Option<&[String; 2]>) -> Option<String> {
    let ([id, title], (start, end)) = (section?, list.rsplit_once(" []")?);
    let text = format!("\n  - {id}\n    {title}\n    lessons:\n      - {entry}");
    let newline = if list.contains("\r\n") { "\r\n" } else { "\n" };
    Some([start, &text.replace('\n', newline), end].concat())
}

/// After each `- ` entry that encloses `line`, innermost first.
fn under_dashes(
    list: &str,
    line: usize,
    entry: &str,
    section: Option<&[String; 2]>,
) -> Vec<Insertion> {
    let lines: Vec<_> = list.split_inclusive('\n').collect();
    let depth = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let newline = if list.contains("\r\n") { "\r\n" } else { "\n" };
    let (mut insertions, mut inner) = (Vec::new(), None);
    for (start, dash) in lines.iter().enumerate().take(line).rev() {
        let indent = depth(dash);
        if !dash[indent..].starts_with('-') || inner.is_some_and(|inner| inner <= indent) {
            continue;
        }
        let mut end = start;
        for (index, next) in lines.iter().enumerate().skip(start + 1) {
            match next.trim().chars().next() {
                Some(_) if depth(next) > indent => end = index,
                None | Some('#') => {}
                Some(_) => break,
            }
        }
        let (pad, inner_pad) = (" ".repeat(indent), " ".repeat(inner.unwrap_or(indent + 4)));
        let text = match section {
            None => format!("\n{pad}- {entry}"),
            Some([id, title]) => {
                format!("\n\n{pad}- {id}\n{pad}  {title}\n{pad}  lessons:\n{inner_pad}- {entry}")
            }
        };
        let at = lines[..=end].concat().trim_end_matches(['\r', '\n']).len();
        insertions.push((at, text.replace('\n', newline)));
        inner = Some(indent);
    }
    insertions
}

/// After the first few `}` from `line` on, for a list that is written in `[ ]`.
fn inside_brackets(
    list: &str,
    line: usize,
    entry: &str,
    section: Option<&[String; 2]>,
) -> Vec<Insertion> {
    let text = match section {
        None => format!(", {entry}"),
        Some([id, title]) => format!(", {{ {id}, {title}, lessons: [{entry}] }}"),
    };
    let start: usize = list
        .split_inclusive('\n')
        .take(line - 1)
        .map(str::len)
        .sum();
    let ends = list[start..].match_indices('}').take(200);
    ends.map(|(at, _)| (start + at + 1, text.clone())).collect()
}
