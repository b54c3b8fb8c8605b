//! Progress for programs to read.

use crate::grade::verdict::Verdict;
use crate::grade::{Freshness, Standing};
use serde::{Deserialize, Serialize};
use serde_json::json;

/// A document on one line, with the version of its format.
pub fn line(document: impl Serialize) -> String {
    let mut document = json!(document);
    document["version"] = 1.into();
    format!("{document}\n")
}

/// What `check` prints, and what `class` writes for each student.
#[derive(Serialize, Deserialize)]
pub struct Progress {
    pub lessons: Vec<LessonEntry>,
    /// The first lesson that has not passed.
    pub next: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct StudentReport {
    pub student: String,
    pub problem: Option<String>,
    #[serde(default)]
    pub late: bool,
    #[serde(flatten)]
    pub progress: Progress,
}

#[derive(Serialize, Deserialize)]
pub struct LessonEntry {
    pub id: String,
    pub title: String,
    pub section: String,
    pub file: String,
    #[serde(flatten)]
    pub verdict: Verdict,
    pub passed: usize,
    pub total: usize,
    pub points: u64,
    pub max_points: u64,
    pub solution: bool,
    pub stale: bool,
}

pub fn progress(standings: &[Standing]) -> Progress {
    let next = standings.iter().find(|standing| !standing.is_passed());
    Progress {
        lessons: standings.iter().map(entry).collect(),
        next: next.map(|next| next.lesson.id.clone()),
    }
}

fn entry(standing: &Standing) -> LessonEntry {
    let (lesson, verdict) = (standing.lesson, &standing.verdict);
    LessonEntry {
        id: lesson.id.clone(),
        title: lesson.title.clone(),
        section: lesson.section_id.clone(),
        file: lesson.relative_task(),
        verdict: verdict.clone(),
        passed: verdict.passed(),
        total: verdict.cases.len(),
        points: standing.points(),
        max_points: lesson.points,
        solution: standing.is_solution,
        stale: standing.freshness == Freshness::Stale,
    }
}
