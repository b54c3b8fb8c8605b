//! Progress for programs to read.

use crate::grade::{Freshness, Standing};
use serde::Serialize;
use serde_json::{Value, json};

/// A document on one line, with the version of its format.
pub fn line(document: impl Serialize) -> String {
    let mut document = json!(document);
    document["version"] = 1.into();
    format!("{document}\n")
}

pub fn progress(standings: &[Standing]) -> Value {
    json!({
        "lessons": standings.iter().map(lesson).collect::<Value>(),
        "next": standings.iter().find(|standing| !standing.is_passed()).map(|next| &next.lesson.id),
    })
}

fn lesson(standing: &Standing) -> Value {
    let Standing {
        lesson, verdict, ..
    } = standing;
    let mut entry = verdict.to_json();
    entry["id"] = json!(lesson.id);
    entry["title"] = json!(lesson.title);
    entry["section"] = json!(lesson.section_id);
    entry["file"] = json!(lesson.relative_task());
    entry["passed"] = json!(verdict.passed());
    entry["total"] = json!(verdict.cases.len());
    entry["points"] = json!(standing.points());
    entry["max_points"] = json!(lesson.points);
    entry["solution"] = json!(standing.is_solution);
    entry["stale"] = json!(standing.freshness == Freshness::Stale);
    entry
}
