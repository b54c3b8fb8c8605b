//! What `class` prints when it is done.

use super::history::Change;
use crate::formats::class::{self, FEEDBACK, GRADEBOOK, Import, REPORT, Row};
use crate::{files, text};
use serde_json::{Value, json};
use std::path::PathBuf;

pub struct Summary {
    pub out: PathBuf,
    pub rows: Vec<Row>,
    pub changes: Vec<Change>,
    /// How many answers had no verdict to reuse.
    pub graded: usize,
    pub sandbox: &'static str,
    pub import: Option<Import>,
    /// The rows that match nobody on the roster, each with the reason.
    pub unmatched: Vec<(usize, &'static str)>,
    /// Where the gradebooks that were replaced have gone.
    pub earlier: Option<PathBuf>,
    pub warnings: Vec<String>,
}

impl Summary {
    /// Whether every submission has a mark, and a place for it on the roster if there is one.
    pub fn is_complete(&self) -> bool {
        self.unmatched.is_empty()
            && (self.rows.iter()).all(|row| row.is_marked() || row.sent_nothing)
    }

    pub fn text(&self) -> String {
        let count = |test: fn(&Row) -> bool| self.rows.iter().filter(|row| test(row)).count();
        let mut page = format!(
            "Submissions marked: {} of {}. Answers graded afresh: {}. Sandbox: {}.\n",
            count(Row::is_marked),
            count(|row| !row.sent_nothing),
            self.graded,
            self.sandbox
        );
        let problems = |test: fn(&Row) -> bool| {
            let rows = self.rows.iter().filter(|row| test(row));
            rows.filter_map(|row| Some(format!("{}: {}", row.student, row.problem.as_ref()?)))
                .collect()
        };
        let names = |test: fn(&Row) -> bool| {
            let rows = self.rows.iter().filter(|row| test(row));
            rows.map(|row| row.student.clone()).collect()
        };
        let changed = |change: &Change| {
            let [before, after] = [change.before, change.after]
                .map(|points| points.map_or("no mark".into(), |points| points.to_string()));
            format!("{}, {}: {before} → {after}", change.student, change.lesson)
        };
        let unmatched = |(row, why): &(usize, _)| format!("{}: {why}", self.rows[*row].student);
        let lists: [(_, Vec<_>); 8] = [
            (
                "Marks that changed",
                self.changes.iter().map(changed).collect(),
            ),
            (
                "Incomplete",
                problems(|row| row.is_marked() && row.doubts.is_empty()),
            ),
            ("Late, with no points taken off", names(|row| row.is_late)),
            ("Sent nothing", names(|row| row.sent_nothing)),
            (
                "Marked, but a file was not used",
                problems(|row| !row.doubts.is_empty()),
            ),
            (
                "Not marked",
                problems(|row| !row.is_marked() && !row.sent_nothing),
            ),
            (
                "Unmatched, so left out of the file to import",
                self.unmatched.iter().map(unmatched).collect(),
            ),
            ("Take care", self.warnings.clone()),
        ];
        for (title, lines) in lists.iter().filter(|(_, lines)| !lines.is_empty()) {
            page += &format!("\n{title}:\n");
            for line in lines {
                page += &text::indent(&text::printable(&line.replace('\n', r"\n")));
            }
        }
        let shown = |name| files::shown(&self.out.join(name));
        let [report, gradebook, feedback] = [REPORT, GRADEBOOK, FEEDBACK].map(shown);
        page += &format!(
            "\nOpen {report}. The marks are in {gradebook}, and each student's page is in {feedback}.\n"
        );
        if let Some(Import {
            name,
            column,
            way_in,
            ..
        }) = &self.import
        {
            let (file, column) = (shown(name), text::printable(column));
            page += &format!("{file} has the totals under \"{column}\". {way_in}\n");
        }
        if let Some(folder) = &self.earlier {
            page += &format!("What was replaced is kept in {}.\n", files::shown(folder));
        }
        page
    }

    pub fn json(&self) -> Value {
        let student = |row: &Row| {
            let [file, feedback, _] = class::files_of(&row.file_stem);
            json!({
                "student": row.student, "file": file, "feedback": feedback, "problem": row.problem,
                "points": row.total(), "late": row.is_late,
            })
        };
        let change = |change: &Change| {
            json!({
                "student": change.student, "lesson": change.lesson,
                "before": change.before, "after": change.after,
            })
        };
        let unmatched = self
            .unmatched
            .iter()
            .map(|(row, _)| &self.rows[*row].student);
        json!({
            "folder": files::with_slashes(&self.out),
            "graded": self.graded,
            "sandbox": self.sandbox,
            "import": self.import.as_ref().map(|import| import.name),
            "unmatched": Vec::from_iter(unmatched),
            "warnings": self.warnings,
            "students": self.rows.iter().map(student).collect::<Value>(),
            "changes": self.changes.iter().map(change).collect::<Value>(),
        })
    }
}
