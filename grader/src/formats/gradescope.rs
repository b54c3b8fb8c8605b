//! Gradescope's `results.json`, with a test for each lesson.

use crate::text;
use serde_json::{Value, json};

const LONGEST_MESSAGE: usize = 4000;

/// Converts what `check --format json` prints, or what `class` writes for a student.
pub fn results(report: &Value) -> String {
    let lessons = || report["lessons"].as_array().into_iter().flatten();
    let output = match words(&report["problem"]) {
        problem if lessons().next().is_none() => not_graded(problem),
        problem => problem.into(),
    };
    let results = json!({
        "score": lessons().filter_map(|lesson| lesson["points"].as_u64()).sum::<u64>(),
        "output": output,
        // In any other format, `Vec<T>` is read as markup.
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "tests": lessons().map(test).collect::<Value>(),
    });
    format!("{results}\n")
}

fn not_graded(problem: &str) -> String {
    let problem = text::clip(problem, LONGEST_MESSAGE);
    format!(
        "Not graded, so this 0 is not a mark. Mend the submission, and send it again.\n\n{problem}"
    )
}

fn test(lesson: &Value) -> Value {
    json!({
        "name": format!("{} ({})", words(&lesson["title"]), words(&lesson["id"])),
        "score": lesson["points"],
        "max_score": lesson["max_points"],
        "status": if lesson["status"] == "passed" { "passed" } else { "failed" },
        "output": output(lesson),
        "visibility": "visible",
    })
}

fn output(lesson: &Value) -> String {
    let cases = lesson["cases"].as_array().into_iter().flatten();
    let failed: Vec<_> = cases
        .filter(|case| case["passed"] == false && case["ran"] == true)
        .collect();
    let message = words(&lesson["message"]);
    let count = format!("{} of {} cases passed.", lesson["passed"], lesson["total"]);
    let output = match failed.first() {
        _ if !message.is_empty() => message.to_owned(),
        _ if lesson["status"] == "todo" => {
            "This lesson is not started, or still reaches `todo!()`.".into()
        }
        None => count,
        Some(first) => {
            let names: Vec<_> = failed.iter().map(|case| words(&case["name"])).collect();
            let (names, why) = (names.join(", "), words(&first["message"]));
            format!("{count} Failed: {names}.\n\n{why}")
        }
    };
    text::clip(&output, LONGEST_MESSAGE)
}

fn words(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
