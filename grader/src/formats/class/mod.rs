//! What is written after a class is graded, and the roster that is read for it.

mod attention;
mod failures;
pub mod feedback;
mod gradebook;
mod heat_map;
mod import;
mod page;
mod roster;
pub mod sheet;

pub use failures::{Cluster, KnownMistake, clusters};
pub use gradebook::gradebook;
pub use import::Import;
pub use page::page;
pub use roster::{Platform, Roster};

use super::markup::escape;
use crate::course::Lesson;
use crate::grade::verdict::Status;

// From the output folder.
pub const GRADEBOOK: &str = "gradebook.csv";
pub const REPORT: &str = "report.html";
pub const FEEDBACK: &str = "feedback";
pub const INSTRUCTOR_ONLY: &str = "instructor-only";

/// A student's JSON report, feedback page, and failures on hidden inputs.
pub fn files_of(stem: &str) -> [String; 3] {
    [
        format!("{stem}.json"),
        format!("{FEEDBACK}/{stem}.html"),
        format!("{INSTRUCTOR_ONLY}/{stem}.txt"),
    ]
}

pub struct Class<'a> {
    pub title: &'a str,
    pub lessons: &'a [&'a Lesson],
    pub rows: &'a [Row],
    /// The rows that match nobody on the roster, each with the reason.
    pub unmatched: &'a [(usize, &'a str)],
    pub clusters: &'a [Cluster<'a>],
    pub known_mistakes: &'a [KnownMistake],
    pub sandbox: &'a str,
    pub warnings: &'a [String],
}

pub struct Row {
    pub student: String,
    /// As the roster spells it.
    pub full_name: Option<String>,
    pub file_stem: String,
    pub is_late: bool,
    pub sent_nothing: bool,
    pub has_instructor_notes: bool,
    /// Why there are no marks, or what to know about them.
    pub problem: Option<String>,
    /// The part of the problem that is about files which were passed over.
    pub doubts: Vec<String>,
    /// One for each lesson, or none if the submission was not graded.
    pub marks: Vec<Mark>,
}

pub struct Mark {
    pub status: Status,
    pub points: u64,
    pub failed_cases: Vec<String>,
    pub first_failure: String,
    /// For a wrong answer, a hash of its code.
    pub fingerprint: Option<u64>,
    pub copies_the_solution: bool,
}

impl Row {
    pub fn name(&self) -> &str {
        self.full_name.as_ref().unwrap_or(&self.student)
    }

    pub fn is_marked(&self) -> bool {
        !self.marks.is_empty()
    }

    pub fn total(&self) -> Option<u64> {
        let points = self.marks.iter().map(|mark| mark.points);
        self.is_marked().then(|| points.sum())
    }

    /// The addresses of its [files](files_of), from the class's page.
    fn addresses(&self) -> [String; 3] {
        // A space is the only character in these names that an address cannot hold.
        files_of(&escape(&self.file_stem).replace(' ', "%20"))
    }

    /// The student's name, leading to their page, or to one lesson on it.
    fn link(&self, lesson: Option<&Lesson>) -> String {
        let [_, page, _] = self.addresses();
        let part = lesson.map_or(String::new(), |lesson| format!("#{}", lesson.id));
        format!("<a href=\"{page}{part}\">{}</a>", escape(self.name()))
    }
}

fn most_points(lessons: &[&Lesson]) -> u64 {
    lessons.iter().map(|lesson| lesson.points).sum()
}

/// A page that loads nothing and runs no script. The `title` is escaped already.
fn document(title: &str, style: &str, body: &str) -> String {
    let shared = include_str!("shared.css");
    format!(
        r#"<!doctype html>
<html lang=en>
<meta charset=utf-8>
<meta http-equiv=Content-Security-Policy content="default-src 'none'; style-src 'unsafe-inline'">
<meta name=viewport content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>{shared}{style}</style>
<h1>{title}</h1>
{body}</html>
"#
    )
}
