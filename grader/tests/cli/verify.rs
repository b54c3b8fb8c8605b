//! `verify` finds each way in which a course can be unsound.

use crate::fixture::{CASES, Fixture, SOLUTION, TASK, answer};
use insta::assert_snapshot;

const STARTER: &str = "lessons/numbers/double/.starter.rs";

#[test]
fn a_sound_course_passes_whatever_the_learner_did() {
    let course = Fixture::new();
    course.write(TASK, "not Rust");
    course.remove("lessons/numbers/triple/src/task.rs");
    assert_snapshot!(course.run("verify").exits(0).stdout);
    assert_eq!(course.read(TASK), "not Rust");
    assert!(
        !course
            .root
            .join("lessons/numbers/triple/src/task.rs")
            .exists()
    );
    assert!(!course.root.join(".grader").exists());
}

#[test]
fn unsound_mistakes_and_starters_are_found() {
    let course = Fixture::new();
    for (name, first_line, body) in [
        ("add", "// Adds two.", "n + 2"),
        ("broken", "// Caught by: zero", "undefined"),
        ("right", "// Caught by: zero", "n + n"),
        ("same", "// Caught by: zero", "n"),
        ("square", "// Caught by: negatives", "n * n"),
    ] {
        course.write(
            &format!("solutions/numbers/double/mistakes/{name}.rs"),
            format!("{first_line}\n{}", answer(body)),
        );
    }
    course.write(STARTER, answer("n * 2"));
    course.edit(CASES, "fn generated", "fn zero");
    assert_snapshot!(course.run("verify double").exits(1).stdout);
}

#[test]
fn solutions_and_starters_must_be_clean() {
    let course = Fixture::new();
    course.write(SOLUTION, answer("return n*3;"));
    course.write(STARTER, answer("todo!()"));
    let run = course.run("verify double").exits(1);
    run.says("needless_return")
        .says("rustfmt would change")
        .says("fails the case `negative`")
        .says("unused variable");
}

#[test]
fn more_seeds_find_a_lucky_solution() {
    let course = Fixture::new();
    course.write(SOLUTION, answer("if n == 3 { 0 } else { n * 2 }"));
    course.run("verify double --seeds 2").exits(0);
    course
        .run("verify double --seeds 3")
        .exits(1)
        .says("With seed 3");
}

#[test]
fn the_folders_must_agree_with_the_list() {
    let course = Fixture::new();
    course.edit("course.yaml", "id: triple", "id: treble");
    course.edit("lessons/numbers/double/hints.md", "## Hint 3", "");
    course.remove("solutions/numbers/double/mistakes/constant.rs");
    course.remove("solutions/numbers/double/mistakes/add.rs");
    assert_snapshot!(course.run("verify").exits(1).stdout);
}
