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

#[test]
fn a_long_course_spells_out_only_the_current_section_and_what_fails() {
    let course = Fixture::new();
    let mut list = course.read("course.yaml");
    for section in 2..=9 {
        list += &format!("  - id: part{section}\n    title: Part {section}\n    lessons:\n");
        for number in 1..=6 {
            let id = format!("l{section}{number}");
            list += &format!("      - {{ id: {id}, title: Lesson, points: 1 }}\n");
            for file in [
                "Cargo.toml",
                ".starter.rs",
                "src/task.rs",
                "src/main.rs",
                "src/grader.rs",
            ] {
                let contents = course.read(&format!("lessons/numbers/double/{file}"));
                course.write(
                    &format!("lessons/part{section}/{id}/{file}"),
                    contents.replace("double", &id),
                );
            }
        }
    }
    course.write("course.yaml", list);
    for (id, body) in [("l41", "n"), ("l42", "n * 2"), ("l43", "n + n")] {
        course.write(&format!("lessons/part4/{id}/src/task.rs"), answer(body));
    }
    course
        .run("check l41 l42")
        .exits(1)
        .says("✓ l42")
        .says("grader hint l41");
    assert_snapshot!("long_course", course.run("status").exits(0).stdout);
    course.run("status --all").says("l96");
}
