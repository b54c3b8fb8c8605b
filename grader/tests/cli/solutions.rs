//! Swapping solutions in never loses a learner's work.

use crate::fixture::{Fixture, SOLUTION, TASK};
use std::fs;

const MINE: &str = "\u{feff}// half done\r\nfn scale(";
const VERSIONS: &str = ".grader/versions-1/double";

fn in_progress() -> Fixture {
    let course = Fixture::new();
    course.write(TASK, MINE);
    course
}

fn assert_restores(course: &Fixture, expected: &str) {
    course.run("solutions restore").exits(0);
    assert_eq!(course.read(TASK), expected);
}

#[test]
fn solutions_pass_and_every_byte_comes_back() {
    let course = in_progress();
    course.run("solutions apply").exits(0);
    course
        .run("solutions apply")
        .exits(0)
        .says("already in place");
    course.run("check --all").exits(0).says("do not commit");
    course.run("status --all").says("passed (solution)");
    assert_restores(&course, MINE);
    course
        .run("solutions restore")
        .exits(0)
        .says("nothing to restore");
    assert_eq!(course.first("check")["status"], "compile_error");
}

#[test]
fn an_edited_solution_is_left_alone() {
    let course = in_progress();
    course.run("solutions apply").exits(0);
    course.write(TASK, "// my notes");
    let lesson = course.first("solutions restore");
    assert_eq!(lesson["outcome"], "edited");
    assert_eq!(
        course.read(lesson["earlier_answer"].as_str().unwrap()),
        MINE
    );
    assert_eq!(course.read(TASK), "// my notes");

    course.run("solutions apply").exits(0);
    course.run("solutions restore").says("0001-answer.rs");
    assert_eq!(course.read(TASK), "// my notes");
}

#[test]
fn a_newer_solution_does_not_bury_the_answer() {
    let course = in_progress();
    course.run("solutions apply").exits(0);
    course.edit(SOLUTION, "n * 2", "n + n");
    course.run("solutions apply").exits(0);
    assert_eq!(course.read(TASK), course.read(SOLUTION));
    assert_restores(&course, MINE);
}

#[test]
fn a_solution_copied_by_hand_is_the_learners_file() {
    let course = in_progress();
    course.run("solutions apply").exits(0);
    assert_restores(&course, MINE);
    let copied = course.read(SOLUTION);
    course.write(TASK, &copied);
    course.run("solutions apply").exits(0);
    assert_restores(&course, &copied);
}

#[test]
fn a_swap_cut_short_at_any_step_can_be_finished_or_undone() {
    for (unwritten, next) in [
        (true, "apply"),
        (true, "restore"),
        (false, "apply"),
        (false, "restore"),
    ] {
        let course = in_progress();
        course.run("solutions apply double").exits(0);
        course.write(TASK, MINE);
        course.write("lessons/numbers/double/src/.grader-draft", "pub fn sc");
        if unwritten {
            course.remove(&format!("{VERSIONS}/0002-solution.rs"));
        }
        course.run(&format!("solutions {next}")).exits(0);
        assert_restores(&course, MINE);
    }
}

#[test]
fn graders_that_race_or_are_killed_lose_nothing() {
    let course = in_progress();
    for round in 0..20 {
        let mut graders = ["apply", "restore", "apply", "apply"]
            .map(|verb| course.spawn(&format!("solutions {verb}")));
        std::thread::sleep(std::time::Duration::from_micros(round * 500));
        graders[0].kill().unwrap();
        graders[1].kill().unwrap();
        let succeeded = graders.map(|mut grader| grader.wait().unwrap().success());
        assert_eq!(succeeded[2..], [true, true]);
        assert_restores(&course, MINE);
    }
}

#[test]
fn nothing_is_replaced_unless_all_can_be_read_and_kept() {
    let course = in_progress();
    course.write(VERSIONS, "a file in the folder's way");
    course.run("solutions apply").exits(2).says("cannot create");
    course.remove(VERSIONS);
    course.remove("solutions/numbers/triple/task.rs");
    course
        .run("solutions apply")
        .exits(2)
        .says("no solution to `triple`");
    assert_eq!(course.read(TASK), MINE);
}

#[test]
fn a_missing_answer_is_swapped_too() {
    let course = Fixture::new();
    course.remove(TASK);
    course.run("solutions apply").exits(0);
    assert_eq!(course.read(TASK), course.read(SOLUTION));
    course.run("solutions restore").exits(0);
    assert!(!fs::exists(course.root.join(TASK)).unwrap());
}

#[test]
fn the_mistakes_of_others_are_shown_only_after_a_pass() {
    let course = Fixture::new();
    course.edit(
        "solutions/numbers/double/mistakes/square.rs",
        "negative\n",
        "negative\n// Squares\n// the number.\n",
    );
    course.run("mistakes double").exits(2).says("after a pass");
    course.grade("n + n");
    course.run("check double").says("mistakes double");
    let page = course.run("mistakes").exits(0).says("1. add.rs").stdout;
    assert!(!page.contains("n * n"), "{page}");
    let square = &course.first("mistakes")["mistakes"][3];
    assert_eq!(
        [&square["description"], &square["case"]],
        ["Squares the number.", "negative"]
    );
    assert!(
        square["message"]
            .to_string()
            .contains("expected -8   got 16")
    );
}
