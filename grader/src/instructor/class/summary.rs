//! What `class` prints when it is done.

use super::history::Change;
use super::roster::Student;
use crate::formats::class::Row;
use crate::{files, text};
use serde_json::{Value, json};
use std::path::PathBuf;

pub struct Summary {
    pub out: PathBuf,
    pub students: Vec<Student>,
    pub rows: Vec<Row>,
    pub changes: Vec<Change>,
    /// How many answers had no verdict to reuse.
    pub graded: usize,
    pub warnings: Vec<String>,
}

impl Summary {
    pub fn text(&self) -> String {
        let marked = self.rows.iter().filter(|row| row.is_marked());
        let mut page = format!(
            "Submissions marked: {} of {}. Answers graded afresh: {}.\n",
            marked.count(),
            self.rows.len(),
            self.graded
        );
        let problems = |marked: bool| {
            let rows = self.rows.iter().filter(|row| row.is_marked() == marked);
            rows.filter_map(|row| Some(format!("{}: {}", row.student, row.problem.as_ref()?)))
                .collect()
        };
        let changed = |change: &Change| {
            let [before, after] = [change.before, change.after]
                .map(|points| points.map_or("no mark".into(), |points| points.to_string()));
            format!("{}, {}: {before} → {after}", change.student, change.lesson)
        };
        let lists: [(_, Vec<_>); 4] = [
            (
                "Marks that changed",
                self.changes.iter().map(changed).collect(),
            ),
            ("Incomplete", problems(true)),
            ("Not marked", problems(false)),
            ("Take care", self.warnings.clone()),
        ];
        for (title, lines) in lists.iter().filter(|(_, lines)| !lines.is_empty()) {
            page += &format!("\n{title}:\n");
            for line in lines {
                page += &text::indent(&text::printable(&line.replace('\n', r"\n")));
            }
        }
        let [report, gradebook] =
            ["report.html", "gradebook.csv"].map(|name| files::shown(&self.out.join(name)));
        page + &format!("\nOpen {report}. The marks are in {gradebook}.\n")
    }

    pub fn json(&self) -> Value {
        let student = |(student, row): (&Student, &Row)| {
            json!({
                "student": row.student, "file": student.report, "problem": row.problem,
                "points": row.total(),
            })
        };
        let change = |change: &Change| {
            json!({
                "student": change.student, "lesson": change.lesson,
                "before": change.before, "after": change.after,
            })
        };
        json!({
            "folder": self.out.to_string_lossy(),
            "graded": self.graded,
            "warnings": self.warnings,
            "students": self.students.iter().zip(&self.rows).map(student).collect::<Value>(),
            "changes": self.changes.iter().map(change).collect::<Value>(),
        })
    }
}
