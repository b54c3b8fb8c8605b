//! Gradescope's `results.json`, with a test for each lesson.

use super::json::{LessonEntry, Progress};
use crate::grade::verdict::Status;
use crate::text;
use serde::Serialize;
use serde_json::json;

const LONGEST_MESSAGE: usize = 4000;

/// In any other format, `Vec<T>` is read as markup.
const FORMAT: &str = "text";

#[derive(Serialize)]
struct Results {
    score: u64,
    output: String,
    output_format: &'static str,
    test_output_format: &'static str,
    test_name_format: &'static str,
    tests: Vec<Test>,
}

#[derive(Serialize)]
struct Test {
    name: String,
    score: u64,
    max_score: u64,
    status: Status,
    output: String,
    visibility: &'static str,
}

/// `problem` is what `class` has to say about the submission as a whole.
pub fn results(Progress { lessons, .. }: &Progress, problem: Option<&str>) -> String {
    let problem = problem.unwrap_or_default();
    let results = json!(Results {
        score: lessons.iter().map(|lesson| lesson.points).sum(),
        output: if lessons.is_empty() {
            not_graded(problem)
        } else {
            problem.into()
        },
        output_format: FORMAT,
        test_output_format: FORMAT,
        test_name_format: FORMAT,
        tests: lessons.iter().map(test).collect(),
    });
    format!("{results}\n")
}

fn not_graded(problem: &str) -> String {
    let problem = text::clip(problem, LONGEST_MESSAGE);
    format!(
        "Not graded, so this 0 is not a mark. Fix the submission, and send it again.\n\n{problem}"
    )
}

fn test(lesson: &LessonEntry) -> Test {
    Test {
        name: format!("{} ({})", lesson.title, lesson.id),
        score: lesson.points,
        max_score: lesson.max_points,
        status: match lesson.verdict.status {
            Status::Passed => Status::Passed,
            _ => Status::Failed,
        },
        output: text::clip(&output(lesson), LONGEST_MESSAGE),
        visibility: "visible",
    }
}

fn output(
    LessonEntry {
        verdict,
        passed,
        total,
        ..
    }: &LessonEntry,
) -> String {
    let failed: Vec<_> = verdict
        .cases
        .iter()
        .filter(|case| case.ran && !case.passed)
        .collect();
    let count = format!("{passed} of {total} cases passed.");
    match failed.first() {
        _ if !verdict.message.is_empty() => verdict.message.clone(),
        _ if verdict.status == Status::Todo => {
            "This lesson is not started, or still reaches `todo!()`.".into()
        }
        None => count,
        Some(first) => {
            let names: Vec<_> = failed.iter().map(|case| case.name.as_str()).collect();
            format!("{count} Failed: {}.\n\n{}", names.join(", "), first.message)
        }
    }
}
