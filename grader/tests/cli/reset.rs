//! Starting again never loses work.

use crate::fixture::{Fixture, Run, SOLUTION, TASK, answer};

const STARTER: &str = "lessons/numbers/double/.starter.rs";
const OTHER_TASK: &str = "lessons/numbers/triple/src/task.rs";

#[test]
fn an_unzipped_download_needs_neither_git_nor_cargo() {
    let course = Fixture::new();
    let bare = |args| Run::of(course.command(args).env_clear()).exits(0);
    let mine = "\u{feff}// mine\r\nfn half_done(";
    course.write(TASK, mine);
    bare("reset").says("grader reset double --undo");
    assert_eq!(course.read(TASK), course.read(STARTER));
    bare("reset").says("already holds the starter");
    bare("reset --undo");
    assert_eq!(course.read(TASK), mine);
}

/// Windows has no git of its own.
#[cfg(unix)]
#[test]
fn a_committed_answer_is_reset_and_its_version_stays_out_of_git() {
    let course = Fixture::new();
    let git = |args: &str| {
        let mut git = std::process::Command::new("git");
        // A hook's GIT_DIR would point at the real repository.
        git.env_clear()
            .env("PATH", std::env::var_os("PATH").unwrap());
        git.args(["-c", "user.name=test", "-c", "user.email=test@example.com"]);
        Run::of(git.args(args.split(' ')).current_dir(&course.root))
            .exits(0)
            .stdout
    };
    course.write(TASK, answer("n + n"));
    for args in ["init", "add .", "commit -m answer"] {
        git(args);
    }
    course.run("reset double").exits(0);
    assert_eq!(course.read(TASK), course.read(STARTER));
    assert_eq!(git("status --porcelain"), format!(" M {TASK}\n"));
    course.run("reset double --undo").exits(0);
    assert_eq!(git("status --porcelain"), "");
}

#[test]
fn every_version_can_be_listed_and_brought_back_after_a_move() {
    let old = Fixture::new();
    for (body, args) in [("1", "reset"), ("2", "reset"), ("3", "reset --undo")] {
        old.write(TASK, answer(body));
        old.run(args).exits(0);
    }
    assert_eq!(old.read(TASK), answer("2"));
    let course = Fixture::empty();
    std::fs::rename(&old.root, &course.root).unwrap();
    course.run("reset --undo").exits(0);
    assert_eq!(course.read(TASK), answer("3"));
    insta::assert_snapshot!("versions", course.run("reset --list").exits(0).stdout);
    let listed = course.first("reset --list");
    for (version, body) in listed["versions"]
        .as_array()
        .unwrap()
        .iter()
        .zip(["1", "2", "3", "2"])
    {
        let args = format!("reset double --to {}", version["number"]);
        assert_eq!(course.first(&args)["outcome"], "restored");
        assert_eq!(course.read(TASK), answer(body));
        assert_eq!(course.read(version["file"].as_str().unwrap()), answer(body));
    }
}

#[test]
fn a_bare_undo_follows_the_last_reset_to_its_lesson() {
    let course = Fixture::new();
    course.write(OTHER_TASK, answer("n"));
    assert_eq!(course.first("reset triple")["kept"]["number"], 1);
    assert_eq!(course.first("reset --undo")["id"], "triple");
    assert_eq!(course.read(OTHER_TASK), answer("n"));
}

#[test]
fn a_deleted_answer_hides_no_other_lesson_and_is_mended_by_reset() {
    let course = Fixture::new();
    course.remove(TASK);
    for (args, code) in [("status", 0), ("", 0), ("check", 2)] {
        course
            .run(args)
            .exits(code)
            .says("is missing. To start again: grader reset double");
    }
    course.run("status").says("Triple");
    assert_eq!(course.first("status")["status"], "not_run");
    assert!(course.first("reset")["kept"].is_null());
    assert_eq!(course.read(TASK), course.read(STARTER));
}

#[test]
fn resets_and_swapped_in_solutions_lose_nothing_of_each_other() {
    for steps in [
        &[
            "solutions apply",
            "reset double",
            "reset --undo",
            "solutions restore",
        ][..],
        &[
            "reset double",
            "solutions apply",
            "solutions restore",
            "reset --undo",
        ],
        &[
            "reset double",
            "solutions apply",
            "reset --undo",
            "solutions restore",
        ],
        &[
            "solutions apply",
            "reset double",
            "solutions restore",
            "reset double --to 1",
        ],
    ] {
        let course = Fixture::new();
        course.write(TASK, answer("n"));
        assert_ne!(course.read(TASK), course.read(SOLUTION));
        for args in steps {
            course.run(args).exits(0);
        }
        assert_eq!(course.read(TASK), answer("n"), "{steps:?}");
    }
}

#[test]
fn a_reset_that_cannot_be_done_changes_nothing() {
    let course = Fixture::new();
    course.write(TASK, answer("n"));
    for args in ["reset --undo", "reset double --undo"] {
        course.run(args).exits(2).says("no reset to undo");
    }
    course
        .run("reset double --to 9")
        .exits(2)
        .says("no version 9");
    course.run("reset --to 1").exits(2).says("<LESSON>");
    course.write(".grader/versions-1", "not a folder");
    course.run("reset").exits(2).says("cannot create");
    assert_eq!(course.read(TASK), answer("n"));
}

/// So it works in a read-only folder.
#[test]
fn listing_versions_writes_nothing() {
    let course = Fixture::new();
    course.run("reset --list").exits(0);
    assert!(!course.root.join(".grader").exists());
    course.write(TASK, answer("n + n"));
    course.run("reset double").exits(0);
    course.remove(".grader/lock");
    course.run("reset --list").exits(0).says("n + n");
    assert!(!course.root.join(".grader/lock").exists());
}
