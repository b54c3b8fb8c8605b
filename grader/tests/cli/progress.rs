//! Progress follows what files hold.

use crate::fixture::{CASES, Fixture, Run, SHARED, TASK, answer, eventually};
use std::fs::{self, File};
use std::time::SystemTime;

const RECORD: &str = ".grader/progress/double";

fn solved() -> Fixture {
    let course = Fixture::new();
    assert_eq!(course.grade("n + n")["status"], "passed");
    course
}

#[test]
fn an_unchanged_lesson_needs_no_build_even_after_a_move() {
    let course = solved();
    fs::remove_dir_all(course.root.join("target")).unwrap();
    let moved = Fixture::empty();
    fs::rename(&course.root, &moved.root).unwrap();
    for args in ["check double", "status", ""] {
        moved.run(args).exits(0).says("passed");
    }
    assert!(!moved.root.join("target").exists());
    assert_eq!(moved.read(".grader/.gitignore"), "*\n");
}

#[test]
fn any_edit_makes_a_pass_stale_until_it_is_undone() {
    let course = solved();
    for (path, from, to) in [
        (TASK, "n + n", "n - n"),
        (CASES, "-4", "-5"),
        (SHARED, "wrong", "off"),
        ("course.yaml", "128", "256"),
        ("Cargo.toml", "false", "true"),
        ("lessons/numbers/double/Cargo.toml", "2024", "2021"),
    ] {
        course.edit(path, from, to);
        let lesson = course.first("status");
        assert!(
            lesson["status"] == "not_run" && lesson["stale"] == true,
            "{path}: {lesson}"
        );
        course.edit(path, to, from);
        assert_eq!(course.first("status")["status"], "passed", "{path}");
    }
}

#[test]
fn old_modification_times_hide_no_change() {
    let course = solved();
    let unzip = |path, from, to| {
        course.edit(path, from, to);
        File::open(course.root.join(path))
            .unwrap()
            .set_modified(SystemTime::UNIX_EPOCH)
            .unwrap();
    };
    unzip(TASK, "n + n", "n - n");
    course.run("check double").exits(1).says("is wrong");
    unzip(SHARED, "is wrong", "is amiss");
    course.run("check double").exits(1).says("is amiss");
}

#[test]
fn garbled_progress_is_rebuilt_and_never_believed() {
    let course = Fixture::new();
    course.grade("n");
    let record = course.read(RECORD);
    for garbled in [
        record.replace("failed", "passed").as_bytes(),
        &record.as_bytes()[..40],
        b"\xff\0",
        b"",
    ] {
        course.write(RECORD, garbled);
        assert_eq!(course.first("status")["status"], "not_run");
        assert_eq!(course.first("check")["status"], "failed");
        assert_eq!(course.read(RECORD), record);
    }
    fs::remove_dir_all(course.root.join(".grader")).unwrap();
    assert_eq!(course.first("")["status"], "failed");
}

#[test]
fn a_save_during_a_run_does_not_inherit_its_verdict() {
    let course = Fixture::new();
    let (started, saved) = (course.root.join("started"), course.root.join("saved"));
    course.write(TASK, answer(&format!("std::fs::write({started:?}, \"\").unwrap(); while !std::fs::exists({saved:?}).unwrap() {{}} n * 2")));
    let mut grader = course.spawn("check double");
    eventually(|| started.exists());
    course.write(TASK, answer("n"));
    // A second grader does not wait for the first.
    course.run("check double").exits(1);
    course.write("saved", "");
    assert!(grader.wait().unwrap().success());
    course.run("check double").exits(1);
}

#[test]
fn check_stops_at_the_first_unsolved_lesson_unless_told_otherwise() {
    let course = Fixture::new();
    course.write("lessons/numbers/triple/src/task.rs", answer("3 * n"));
    course.run("check").exits(1).says("not graded yet");
    course.run("check --all").exits(1).says("1 of 2 lessons");
    course.write(TASK, answer("2 * n"));
    course.run("check").exits(0).says("Every lesson passes");
}

#[test]
fn builds_go_to_the_chosen_target_folder_and_ignore_an_editors_lock() {
    let course = Fixture::new();
    course.write("elsewhere/debug/.cargo-lock", "");
    let editor = File::open(course.root.join("elsewhere/debug/.cargo-lock")).unwrap();
    editor.lock().unwrap();
    Run::of(course.command("check").env("CARGO_TARGET_DIR", "elsewhere")).exits(1);
    assert!(course.root.join("elsewhere/grader").exists() && !course.root.join("target").exists());
}
