//! `tidy`, and what `verify` says before it.

use crate::fixture::{Fixture, TASK, answer};
use crate::workspace::name_members;

const STARTER: &str = "lessons/numbers/double/.starter.rs";
const PAGE: &str = "lessons/numbers/double/README.md";

fn linked_course() -> Fixture {
    let course = Fixture::new();
    name_members(&course);
    course.write(
        PAGE,
        "Scale it.\r\n\r\nNext: [Triple](../triple/README.md).\r\n",
    );
    for file in [STARTER, TASK] {
        course.edit(
            file,
            "pub fn",
            "// The lesson is in lessons/numbers/double/README.md.\n\npub fn",
        );
    }
    course
}

#[test]
fn a_lesson_follows_its_line_to_another_section() {
    let course = linked_course();
    course.run("tidy").exits(0).says("nothing to change");
    let line = "      - { id: double, title: Double, points: 10 }\n";
    let list = course.read("course.yaml").replace(line, "");
    course.write(
        "course.yaml",
        format!("{list}  - id: last\n    title: Last\n    lessons:\n{line}"),
    );
    course.run("verify").exits(1).says("lessons/last/double");

    course.run("tidy").exits(0);
    assert_eq!(
        course.read("lessons/last/double/README.md"),
        "Scale it.\r\n"
    );
    assert_eq!(
        course.read("lessons/numbers/triple/README.md"),
        "Scale a number.\n\nNext: [Double](../../last/double/README.md).\n"
    );
    let task = course.read("lessons/last/double/src/task.rs");
    assert!(task.starts_with("// The lesson is in lessons/last/double/README.md.\n"));
    assert_eq!(task, course.read("lessons/last/double/.starter.rs"));
    assert!(
        course
            .read(".grader/replaced-1/0001/lessons/last/double/README.md")
            .contains("Next")
    );
    course.run("verify double").exits(0);
}

#[test]
fn verify_finds_a_wrong_link_and_a_wrong_path() {
    let course = linked_course();
    course.edit(PAGE, "../triple", "../gone");
    course.edit(STARTER, "lessons/numbers", "lessons/old");
    (course.run("verify double").exits(1))
        .says("link to the next lesson")
        .says("names another folder. To fix it: grader tidy")
        .says("is a stub that differs from its starter");
}

#[test]
fn a_new_lesson_is_linked_from_the_one_before() {
    let course = linked_course();
    course.run("new numbers/third").exits(0);
    assert!(
        course
            .read("lessons/numbers/triple/README.md")
            .ends_with("Next: [Third](../third/README.md).\n")
    );
    course.run("tidy").exits(0).says("nothing to change");
}

#[test]
fn stubs_are_made_equal_either_way_and_an_answer_is_left_alone() {
    let course = linked_course();
    course.edit(TASK, "scale {n}", "double {n}");
    let edited = course.read(TASK);
    course.run("tidy").exits(0).says("reset double --undo");
    assert_eq!(course.read(TASK), course.read(STARTER));
    course.run("reset double --undo").exits(0);
    course.run("tidy double --from-task").exits(0);
    assert_eq!(
        [course.read(STARTER), course.read(TASK)],
        [edited.clone(), edited]
    );
    course.write(TASK, answer("n + n"));
    course
        .run("tidy double --from-task")
        .exits(2)
        .says("is an answer");
    course.run("tidy").exits(0).says("nothing to change");
}
