//! `check --format junit` and `--format gradescope`.

use crate::fixture::{Fixture, TASK, answer};
use serde_json::{Value, json};

const NOISY: &str =
    r#"if n < 0 { println!("\x1b[31m]]>"); panic!("Vec<T> & \"\0\u{ffff}") } n * 2"#;

/// Each test's name, and what is inside it, as a strict parser reads them.
fn junit(course: &Fixture) -> Vec<(String, String)> {
    let xml = course.run("check double --format junit").stdout;
    let document = roxmltree::Document::parse(&xml).expect(&xml);
    let tagged = |tag| {
        document
            .descendants()
            .filter(move |node| node.has_tag_name(tag))
    };
    for (count, tag) in [
        ("tests", "testcase"),
        ("failures", "failure"),
        ("errors", "error"),
        ("skipped", "skipped"),
    ] {
        let found = tagged(tag).count().to_string();
        assert_eq!(
            document.root_element().attribute(count),
            Some(found.as_str())
        );
    }
    for node in ["testsuites", "testsuite", "testcase"]
        .map(tagged)
        .into_iter()
        .flatten()
    {
        node.attribute("time").unwrap().parse::<f64>().unwrap();
    }
    let tests = tagged("testcase").map(|test| {
        let inside = test.first_element_child().map(|inner| {
            format!(
                "{}: {}",
                inner.tag_name().name(),
                inner.text().unwrap_or_default()
            )
        });
        (
            test.attribute("name").unwrap().into(),
            inside.unwrap_or_default(),
        )
    });
    tests.collect()
}

#[test]
fn junit_is_valid_whatever_the_answer_does() {
    let course = Fixture::new();
    course.write(TASK, answer("n * 2"));
    assert_eq!(
        junit(&course),
        ["zero", "negative", "generated"].map(|name| (name.into(), String::new()))
    );

    course.write(TASK, answer(NOISY));
    let failure = "failure: Vec<T> & \"\\u{0}\\u{ffff}\n\nIt printed:\n\\u{1b}[31m]]>";
    assert_eq!(junit(&course)[1], ("negative".into(), failure.into()));

    course.edit("course.yaml", "test_seconds: 20", "test_seconds: 1");
    for (body, cause) in [
        ("Vec::<u8>::new()", "found `Vec<u8>`"),
        ("loop { std::thread::park() }", "waiting after 3 s"),
        ("std::process::exit(0)", "exit"),
    ] {
        course.write(TASK, answer(body));
        let (name, inside) = junit(&course).pop().unwrap();
        assert_eq!(name, "(whole lesson)");
        assert!(
            inside.starts_with("error: ") && inside.contains(cause),
            "{inside}"
        );
    }
}

#[test]
fn gradescope_gets_every_lesson_with_partial_credit() {
    let course = Fixture::new();
    course.write(TASK, answer(NOISY));
    course.write("lessons/numbers/triple/src/task.rs", answer("n * 3"));
    let results =
        |args| -> Value { serde_json::from_str(&course.run(args).exits(1).stdout).unwrap() };
    assert_eq!(
        results("check --format gradescope"),
        json!({
            "score": 11, "output": "", "output_format": "text", "test_output_format": "text", "test_name_format": "text",
            "tests": [
                {"name": "Double (double)", "score": 6, "max_score": 10, "status": "failed", "visibility": "visible",
                 "output": "2 of 3 cases passed. Failed: negative.\n\nVec<T> & \"\\u{0}\u{ffff}"},
                {"name": "Triple (triple)", "score": 5, "max_score": 5, "status": "passed", "visibility": "visible",
                 "output": "3 of 3 cases passed."},
            ],
        })
    );
    course.write(TASK, answer("Vec::<u8>::new()"));
    let broken = &results("--format gradescope check")["tests"][0];
    assert_eq!(broken["score"], 0);
    assert!(broken["output"].as_str().unwrap().contains("Vec<u8>"));
    course
        .run("status --format junit")
        .exits(2)
        .says("only `check`");
}
