//! What people read.

use crate::fixture::{Fixture, TASK, answer};
use insta::assert_snapshot;

#[test]
fn a_learners_way_through_a_lesson() {
    let course = Fixture::new();
    assert_snapshot!("fresh", course.run("").exits(0).stdout);
    assert!(!course.root.join("target").exists());
    let first = course.run("check").exits(1);
    assert_snapshot!("first_check", first.stderr + &first.stdout);
    for (name, source) in [
        ("compile_error", answer("n * two")),
        (
            "renamed_function",
            answer("n * 2").replace("scale", "double"),
        ),
        (
            "crash",
            answer("println!(\"at {n}\"); if n < 0 { std::process::exit(0) } 0"),
        ),
        (
            "wrong_answer",
            answer("println!(\"n is {n}\"); n.abs() * 2"),
        ),
    ] {
        course.write(TASK, source);
        assert_snapshot!(name, course.run("check").exits(1).stdout);
    }
    assert_snapshot!(
        "json",
        course.run("check double --format json").exits(1).stdout
    );
    course.write(TASK, answer("n + n"));
    assert_snapshot!("stale", course.run("status").exits(0).stdout);
    assert_snapshot!("one_solved", course.run("").exits(0).stdout);
}

#[test]
fn an_instructors_swap() {
    let course = Fixture::new();
    let commands = [
        "solutions show",
        "solutions apply",
        "check --all",
        "solutions restore",
    ];
    assert_snapshot!(
        commands
            .map(|args| format!("$ grader {args}\n{}", course.run(args).exits(0).stdout))
            .join("\n")
    );
}
