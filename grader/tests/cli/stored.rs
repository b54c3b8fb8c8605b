//! What earlier releases stored still opens.
//!
//! `stored/0.1.0.json` holds the files of a handout after that release had updated it, reset and
//! solved `double`, given two hints, swapped in the solution of `triple`, and marked a class of one.
//! Under `printed/` is what it then printed. Never write that file again: add one for each release.

use crate::export::export;
use crate::fixture::{Fixture, TASK, answer};
use serde_json::Value;
use std::collections::BTreeMap;

fn released() -> Fixture {
    let files: BTreeMap<String, String> =
        serde_json::from_str(include_str!("stored/0.1.0.json")).unwrap();
    let course = Fixture::empty();
    files
        .iter()
        .for_each(|(path, text)| course.write(path, text));
    course
}

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn progress_hints_and_kept_answers_are_all_there() {
    let course = released();
    let (then, now) = (
        json(&course.read("printed/status.json")),
        course.first("status"),
    );
    for (key, value) in then["lessons"][0].as_object().unwrap() {
        assert_eq!(now[key], *value, "{key}");
    }
    assert_eq!(
        course.first("hint double")["hints"]
            .as_array()
            .unwrap()
            .len(),
        3
    );
    course.run("reset double --to 1").exits(0);
    assert_eq!(course.read(TASK), answer("n + 1"));
    course.run("solutions restore").exits(0);
    assert_eq!(
        course.read("lessons/numbers/triple/src/task.rs"),
        answer("n + n + n")
    );
}

#[test]
fn an_update_reads_the_record_and_keeps_the_earlier_backups() {
    let course = released();
    course.write("lessons/numbers/double/hints.md", "Mine");
    (course
        .run_on("update", &export(&Fixture::new(), "").root)
        .exits(0))
    .says("you had changed them: lessons/numbers/double/hints.md\n")
    .says("replaced-1/0002");
    assert_eq!(
        course.read(".grader/replaced-1/0001/lessons/numbers/double/README.md"),
        "Scale a number.\n"
    );
    assert_eq!(course.first("check double")["status"], "passed");
}

#[test]
fn a_students_report_converts_and_marks_are_compared_with_the_stored_ones() {
    let course = released();
    let converted = course
        .run("gradescope-results marks/ada.json")
        .exits(0)
        .stdout;
    assert_eq!(
        json(&converted),
        json(&course.read("printed/gradescope.json"))
    );
    course.write("sent/ada/double/src/task.rs", answer("n"));
    course
        .run("class sent --out marks --no-sandbox")
        .exits(0)
        .says("ada, double: 10 → 0");
}
