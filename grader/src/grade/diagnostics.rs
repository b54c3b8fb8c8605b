//! Picks out of rustc's messages the ones that help a learner.

use crate::course::{Lesson, layout};
use crate::{files, text};
use serde::Deserialize;
use serde::de::IgnoredAny;

const ERRORS_SHOWN: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Answer,
    /// The part of a lesson that a learner is meant to read.
    Main,
    Elsewhere,
    /// A missing linker, say, or a full disk.
    Nowhere,
}

/// A line of rustc's `--error-format=json`.
#[derive(Deserialize)]
struct Message {
    level: String,
    rendered: String,
    spans: Vec<IgnoredAny>,
}

struct Diagnostic {
    is_error: bool,
    place: Place,
    rendered: String,
}

/// On Windows, rustc names a place with backslashes. A line of code keeps its own.
fn respell_place(line: &str) -> String {
    match line.trim_start().get(..4) {
        Some("--> " | "::: ") => files::with_slashes(line),
        _ => line.to_owned(),
    }
}

pub struct Diagnostics(Vec<Diagnostic>);

impl Diagnostics {
    pub fn parse(output: &str, lesson: &Lesson) -> Self {
        let diagnostic = |line| {
            let Message {
                level,
                rendered,
                spans,
            } = serde_json::from_str(line).ok()?;
            let rendered: String = rendered.split_inclusive('\n').map(respell_place).collect();
            let primary = rendered.split_once("--> ").map_or("", |(_, place)| place);
            let is_in = |file| primary.starts_with(&format!("{}/{file}:", lesson.relative_src()));
            let place = if spans.is_empty() {
                Place::Nowhere
            } else if is_in(layout::TASK_NAME) {
                Place::Answer
            } else if is_in(layout::MAIN_NAME) {
                Place::Main
            } else {
                Place::Elsewhere
            };
            let rendered = text::printable(&text::clip(rendered.trim_end(), 4000));
            Some(Diagnostic {
                is_error: level == "error",
                place,
                rendered,
            })
        };
        Self(output.lines().filter_map(diagnostic).collect())
    }

    fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.0.iter().filter(|diagnostic| diagnostic.is_error)
    }

    /// The first error, or else the first warning.
    pub fn first(&self) -> Option<String> {
        self.errors()
            .chain(&self.0)
            .next()
            .map(|first| first.rendered.clone())
    }

    pub fn answer_wants_a_file(&self) -> bool {
        let signs = [
            "error[E0583]",
            "error: couldn't read `",
            "error: couldn't find file `",
        ];
        self.errors().any(|error| {
            error.place == Place::Answer
                && signs.iter().any(|sign| error.rendered.starts_with(sign))
        })
    }

    /// `None` when no error points at any code.
    pub fn for_learner(&self) -> Option<String> {
        let nearest = self.errors().min_by_key(|error| error.place)?;
        match nearest.place {
            Place::Answer => {
                let mut errors = self.errors().filter(|error| error.place == Place::Answer);
                let mut shown: Vec<_> = errors
                    .by_ref()
                    .take(ERRORS_SHOWN)
                    .map(|error| error.rendered.clone())
                    .collect();
                if let more @ 1.. = errors.count() {
                    shown.push(format!(
                        "And {more} more. Start with the first: it often causes the rest."
                    ));
                }
                Some(shown.join("\n\n"))
            }
            Place::Main | Place::Elsewhere => {
                // The code of the cases stays hidden.
                let detail = match nearest.place {
                    Place::Main => &nearest.rendered,
                    _ => nearest.rendered.lines().next()?,
                };
                Some(format!(
                    "The lesson cannot use your task.rs. Keep the names, the types and the `pub`\nthat the starter has.\n\n{detail}"
                ))
            }
            Place::Nowhere => nearest.rendered.contains("undefined symbol").then(|| {
                "The answer declares an `extern` item that does not exist. Remove it.".into()
            }),
        }
    }
}
