//! The workspace's members, and the folders around them.

use crate::export::{export, two_sections};
use crate::fixture::{Fixture, Run, TASK, answer};
use std::fs;

/// Has the course name each of its members, as the real one does.
pub fn name_members(course: &Fixture) {
    course.edit("Cargo.toml", "lessons/*/*", "lessons/shared/compare");
    course.run("status").exits(0).says("now follow course.yaml");
}

#[test]
fn stray_folders_stop_nothing() {
    let course = Fixture::new();
    name_members(&course);
    let manifest = course.read("lessons/numbers/double/Cargo.toml");
    for (stray, contents) in [
        ("numbers/notes/README.md", ""),
        ("numbers/.idea/modules.xml", ""),
        ("numbers/.ipynb_checkpoints/a.ipynb", ""),
        ("numbers/pulled-away/src/task.rs.orig", ""),
        ("numbers/double copy/Cargo.toml", &manifest),
        ("backup/double/Cargo.toml", &manifest),
        ("shared/notes/README.md", ""),
    ] {
        course.write(&format!("lessons/{stray}"), contents);
    }
    assert_eq!(course.grade("n + n")["status"], "passed");
    course
        .cargo("test --offline -p lesson-double zero")
        .exits(0);
    course.run("verify double").exits(0);
    assert!(
        !export(&course, "")
            .root
            .join("lessons/shared/notes")
            .exists()
    );
}

#[test]
fn members_follow_exports_updates_and_new_lessons() {
    let course = two_sections();
    name_members(&course);
    let members = |copy: &Fixture| copy.cargo("metadata --offline --no-deps").exits(0);
    let copy = export(&course, "--section more");
    assert!(!members(&copy).stdout.contains("lesson-double"));
    copy.run_on("update", &export(&course, "--section numbers").root)
        .exits(0);
    members(&copy).says("lesson-double").says("lesson-triple");
    assert_eq!(copy.read("Cargo.toml"), course.read("Cargo.toml"));
    course.run("new more/extra").exits(0);
    members(&course).says("lesson-extra");
}

#[test]
fn a_course_that_moved_leaves_no_old_build_and_takes_no_other_courses() {
    let (shared, other) = (Fixture::empty(), Fixture::new());
    let check = |course: &Fixture, target: &Fixture| {
        fs::remove_dir_all(course.root.join(".grader")).ok();
        let mut command = course.command("check");
        Run::of(command.env("CARGO_TARGET_DIR", target.root.join("target"))).exits(1);
        fs::read_dir(target.root.join("target/grader"))
            .unwrap()
            .count()
    };
    let (course, moved) = (Fixture::new(), Fixture::empty());
    course.write(TASK, answer("n"));
    assert_eq!(
        [
            check(&course, &course),
            check(&other, &shared),
            check(&course, &shared)
        ],
        [1, 1, 2]
    );
    fs::rename(&course.root, &moved.root).unwrap();
    assert_eq!([check(&moved, &moved), check(&moved, &shared)], [1, 2]);
}
