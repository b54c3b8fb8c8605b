//! The names that a page of the reference explains, for `search.js`.

use super::{links, markdown};
use crate::course::Course;
use pulldown_cmark::{Event, Tag, TagEnd};
use serde_json::{Value, json};
use std::path::Path;

/// One entry for each list item like "`name`, `other`: what they do. [Lesson](its/README.md)".
/// `file` holds `source`, and is at `path` in the book.
pub fn explained(course: &Course, file: &Path, source: &str, path: &str) -> Vec<Value> {
    let mut entries = Vec::new();
    let (mut heading, mut line) = (String::new(), String::new());
    let (mut names, mut lesson) = (Vec::new(), None);
    for event in markdown::parse(source) {
        match event {
            Event::Start(Tag::Heading { .. } | Tag::Item) => {
                (line, names, lesson) = Default::default();
            }
            Event::End(TagEnd::Heading(_)) => heading = line.clone(),
            Event::Code(code) => {
                if line.is_empty() || line == names.join(", ") + ", " {
                    names.push(code.to_string());
                }
                line += &code;
            }
            Event::Text(text) => line += &text,
            Event::SoftBreak => line += " ",
            Event::Start(Tag::Link { dest_url, .. }) => {
                let target = links::resolve(file, &dest_url);
                lesson = lesson.or(course.lessons.iter().find(|it| it.readme() == target));
            }
            Event::End(TagEnd::Item) if line.starts_with(&(names.join(", ") + ":")) => {
                entries.push(json!({
                    "names": names,
                    "line": line,
                    "lesson": lesson.map(|it| it.place() + ".html"),
                    "page": Path::new(path).with_extension("html").to_string_lossy(),
                    "heading": heading,
                }));
            }
            _ => {}
        }
    }
    entries
}
