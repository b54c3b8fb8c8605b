//! What one run leaves in the output folder for the next: verdicts to reuse, and marks to compare.

use crate::course::{Lesson, layout};
use crate::files::{self, Digest};
use crate::formats::class::{self, Row};
use crate::grade::verdict::{Status, Verdict};
use crate::instructor::secret_seed;
use crate::text;
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

/// By student: the name of the report, and the points for each lesson.
type Marks = BTreeMap<String, (String, Vec<(String, Option<u64>)>)>;

pub struct History {
    out: PathBuf,
    folder: PathBuf,
    writing: Mutex<()>,
    _lock: File,
}

#[derive(Serialize, Deserialize)]
struct Record {
    #[serde(flatten)]
    verdict: Verdict,
    #[serde(default)]
    instructor_notes: String,
}

/// No points means that the submission had a problem.
pub struct Change {
    pub student: String,
    pub lesson: String,
    pub before: Option<u64>,
    pub after: Option<u64>,
}

impl History {
    pub fn open(out: &Path) -> Result<Self> {
        let folder = out.join(layout::CLASS_HISTORY);
        Ok(Self {
            _lock: files::wait_for_lock(&folder)?,
            out: out.to_owned(),
            folder,
            writing: Mutex::default(),
        })
    }

    pub fn seed(&self, chosen: Option<u64>) -> Result<u64> {
        secret_seed::kept_in(&self.folder, chosen)
    }

    /// The `chosen` column of the roster, else the one that was last chosen for just these lessons.
    pub fn column(&self, lessons: &[&Lesson], chosen: Option<&str>) -> Result<Option<String>> {
        let ids = BTreeSet::from_iter(lessons.iter().map(|lesson| &lesson.id));
        let digest = ids.into_iter().fold(Digest::default(), Digest::with);
        let path = self.folder.join("columns").join(digest.hex());
        if let Some(column) = chosen {
            files::replace(&path, column.as_bytes())?;
        }
        Ok(files::read_if_present(&path)?.map(|column| text::plain(&column)))
    }

    /// A record that was cut short is not JSON, so it counts as none.
    pub fn recall(&self, key: &str) -> Option<Verdict> {
        let record = fs::read(self.folder.join("verdicts").join(key)).ok()?;
        let Record {
            mut verdict,
            instructor_notes,
        } = serde_json::from_slice(&record).ok()?;
        verdict.instructor_notes = instructor_notes;
        Some(verdict)
    }

    pub fn remember(&self, key: &str, verdict: &Verdict) -> Result<()> {
        if !Status::WORTH_REMEMBERING.contains(&verdict.status) {
            return Ok(());
        }
        let _turn = self.writing.lock().expect("no holder of this lock panics");
        let path = self.folder.join("verdicts").join(key);
        let record = Record {
            instructor_notes: verdict.instructor_notes.clone(),
            verdict: verdict.clone(),
        };
        files::write(&path, serde_json::to_vec(&record)?)
    }

    /// Moves away a student's reports, given the name of the JSON one.
    fn set_aside(&self, report: &str) -> Result<()> {
        let name = files::name(Path::new(report));
        for name in class::files_of(name.strip_suffix(".json").unwrap_or(&name)) {
            let report = self.out.join(&name);
            if report.is_file() {
                files::rename(&report, &self.folder.join("earlier").join(name))?;
            }
        }
        Ok(())
    }

    /// Records the marks, and gives those that differ from when they were last recorded.
    pub fn close(self, lessons: &[&Lesson], rows: &[Row]) -> Result<Vec<Change>> {
        let path = self.folder.join("marks");
        let mut marks: Marks = match fs::read(&path) {
            Ok(bytes) => serde_json::from_slice(&bytes).with_context(|| {
                format!(
                    "{} is damaged. Delete it, then try again",
                    files::shown(&path)
                )
            })?,
            Err(_) => Marks::new(),
        };
        let mut changes = Vec::new();
        let present: HashSet<_> = rows.iter().map(|row| &row.student).collect();
        let json_of = |row: &Row| class::files_of(&row.file_stem)[0].clone();
        let written: HashSet<_> = rows.iter().map(json_of).collect();
        for (student, (report, points)) in marks.extract_if(.., |name, _| !present.contains(name)) {
            // Left in place, it would count a student twice whose folder was renamed.
            if !written.contains(&report) {
                self.set_aside(&report)?;
            }
            let marked = points.into_iter().filter(|(_, points)| points.is_some());
            changes.extend(marked.map(|(lesson, before)| Change {
                student: student.clone(),
                lesson,
                before,
                after: None,
            }));
        }
        for row in rows {
            let (report, points) = marks.entry(row.student.clone()).or_default();
            if !report.is_empty() && !written.contains(report) {
                // A namesake came or went, and the report under the old name would mislead.
                self.set_aside(report)?;
            }
            *report = json_of(row);
            points.reserve_exact(lessons.len().saturating_sub(points.len()));
            for (index, lesson) in lessons.iter().enumerate() {
                let after = row.marks.get(index).map(|mark| mark.points);
                match points.iter_mut().find(|(id, _)| *id == lesson.id) {
                    None => points.push((lesson.id.clone(), after)),
                    Some((_, before)) if *before == after => {}
                    Some((_, before)) => changes.push(Change {
                        student: row.student.clone(),
                        lesson: lesson.id.clone(),
                        before: std::mem::replace(before, after),
                        after,
                    }),
                }
            }
        }
        files::replace(&path, &serde_json::to_vec(&marks)?)?;
        Ok(changes)
    }
}
