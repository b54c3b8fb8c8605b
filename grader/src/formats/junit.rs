//! JUnit XML, with a suite for each lesson.

use super::markup::escape;
use crate::grade::Standing;
use crate::grade::verdict::{Case, Status};
use std::collections::HashMap;
use std::time::Duration;

/// Stands for a build or a run that did not finish. No test function can have this name.
const WHOLE_LESSON: &str = "(whole lesson)";

enum Outcome<'a> {
    Passed,
    Skipped,
    Failure(&'a Case),
    Error(Status, &'a str),
}

struct Test<'a> {
    name: String,
    outcome: Outcome<'a>,
    time: Duration,
}

pub fn xml(title: &str, standings: &[Standing]) -> String {
    let (mut suites, mut all) = (String::new(), Vec::new());
    for standing in standings {
        let (id, tests) = (&standing.lesson.id, tests(standing));
        suites += &format!("  <testsuite name=\"{id}\" {}>\n", counts(&tests));
        let file = standing.lesson.relative_task();
        for Test {
            name,
            outcome,
            time,
        } in &tests
        {
            let seconds = time.as_secs_f64();
            let (name, inside) = (escape(name), element(outcome));
            suites += &format!(
                "    <testcase classname=\"{id}\" name=\"{name}\" file=\"{file}\" time=\"{seconds:.3}\">{inside}</testcase>\n"
            );
        }
        suites += "  </testsuite>\n";
        all.extend(tests);
    }
    let (title, counts) = (escape(title), counts(&all));
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"{title}\" {counts}>\n{suites}</testsuites>\n"
    )
}

fn tests<'a>(Standing { verdict, .. }: &'a Standing) -> Vec<Test<'a>> {
    let mut tests = Vec::new();
    let mut uses = HashMap::new();
    for case in &verdict.cases {
        // GitLab drops a case whose name it has seen.
        let name = match uses.entry(&case.name).and_modify(|n| *n += 1).or_insert(1) {
            1 => case.name.clone(),
            repeat => format!("{} ({repeat})", case.name),
        };
        let outcome = match (case.passed, case.ran) {
            (true, _) => Outcome::Passed,
            (false, true) => Outcome::Failure(case),
            (false, false) => Outcome::Skipped,
        };
        tests.push(Test {
            name,
            outcome,
            time: case.time,
        });
    }
    let cases_tell = verdict.telling_case().is_some() && verdict.message.is_empty();
    if verdict.status != Status::Passed && !cases_tell {
        let error = Outcome::Error(verdict.status, &verdict.message);
        tests.push(Test {
            name: WHOLE_LESSON.into(),
            outcome: error,
            time: Duration::ZERO,
        });
    }
    tests
}

fn counts(tests: &[Test]) -> String {
    let count =
        |wanted: fn(&Outcome) -> bool| tests.iter().filter(|test| wanted(&test.outcome)).count();
    format!(
        "tests=\"{}\" failures=\"{}\" errors=\"{}\" skipped=\"{}\" time=\"{:.3}\"",
        tests.len(),
        count(|outcome| matches!(outcome, Outcome::Failure(_))),
        count(|outcome| matches!(outcome, Outcome::Error(..))),
        count(|outcome| matches!(outcome, Outcome::Skipped)),
        tests
            .iter()
            .map(|test| test.time)
            .sum::<Duration>()
            .as_secs_f64(),
    )
}

fn element(outcome: &Outcome) -> String {
    let (tag, kind, body) = match outcome {
        Outcome::Passed => return String::new(),
        Outcome::Skipped => return "<skipped/>".into(),
        Outcome::Failure(case) => ("failure", Status::Failed, case.account()),
        Outcome::Error(status, message) => ("error", *status, (*message).into()),
    };
    let headline = escape(body.lines().next().unwrap_or_default());
    // The status has its JSON name, which brings its own quotes.
    let (kind, body) = (serde_json::json!(kind), escape(&body));
    format!("<{tag} type={kind} message=\"{headline}\">{body}</{tag}>")
}
