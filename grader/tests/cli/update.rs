//! `update`.

use crate::export::{contents, export, move_lesson, two_sections};
use crate::fixture::{CASES, Fixture, Run, SOLUTION, TASK, answer};
use serde_json::Value;
use std::collections::BTreeMap;
use std::fs;

const STARTER: &str = "lessons/numbers/double/.starter.rs";
const TRIPLE: &str = "lessons/numbers/triple/src/task.rs";
const NOTES: &str = "lessons/numbers/double/notes.txt";

fn update(copy: &Fixture, course: &Fixture, options: &str) -> Run {
    copy.run_on("update", &export(course, options).root)
}

fn change_starters(course: &Fixture) {
    for starter in [STARTER, "lessons/numbers/triple/.starter.rs"] {
        course.edit(starter, "scale {n}", "multiply {n}");
    }
}

fn without_state(copy: &Fixture) -> BTreeMap<String, String> {
    let mut files = contents(&copy.root);
    files.retain(|path, _| !path.starts_with(".grader/"));
    files
}

#[test]
fn stubs_are_refreshed_answers_stay_and_stale_passes_are_named() {
    let course = Fixture::new();
    let copy = export(&course, "");
    assert_eq!(copy.grade("n + n")["status"], "passed");
    let stub = format!("\u{feff}{}", copy.read(TRIPLE).replace('\n', "\r\n"));
    copy.write(TRIPLE, &stub);
    let run = update(&copy, &course, "").exits(0).says("already");
    assert!(!run.stdout.contains("graded again"));

    change_starters(&course);
    (update(&copy, &course, "").exits(0))
        .says("given the new starter: triple\n")
        .says("graded again: grader check double\n");
    assert_eq!(copy.read(TASK), answer("n + n"));
    assert!(copy.read(TRIPLE).contains("multiply"));
    copy.run("reset triple --to 1").exits(0);
    assert_eq!(copy.read(TRIPLE), stub);
}

#[test]
fn the_learners_files_survive_and_the_courses_dropped_ones_go() {
    let course = Fixture::new();
    let helper = "lessons/numbers/double/src/grader/helper.rs";
    course.edit(CASES, "mod fixed", "mod helper;\nmod fixed");
    course.write(helper, "");
    let copy = export(&course, "");
    copy.write(NOTES, "mine");
    copy.write(CASES, "edited");
    course.edit(CASES, "mod helper;", "");
    update(&copy, &course, "")
        .exits(0)
        .says(&format!("you had changed them: {CASES}\n"));
    assert_eq!(copy.read(NOTES), "mine");
    assert_eq!(copy.read(CASES), course.read(CASES));
    assert_eq!(
        copy.read(&format!(".grader/replaced-1/0001/{CASES}")),
        "edited"
    );
    assert!(!copy.root.join(helper).exists());
}

#[test]
fn a_handout_of_one_section_joins_the_others_in_order() {
    let course = two_sections();
    course.cargo("generate-lockfile --offline").exits(0);
    let whole = export(&course, "");
    for (first, second) in [("numbers", "more"), ("more", "numbers")] {
        let copy = export(&course, &format!("--section {first}"));
        update(&copy, &course, &format!("--section {second}"))
            .exits(0)
            .says("New lessons");
        assert_eq!(without_state(&copy), without_state(&whole));
    }
}

#[test]
fn an_older_handout_is_refused_unless_the_course_is_the_same() {
    let course = two_sections();
    let old = export(&course, "");
    course.edit(STARTER, "scale {n}", "multiply {n}");
    let [first, second] = ["numbers", "more"].map(|id| export(&course, &format!("--section {id}")));
    let copy = export(&course, "--section more");
    for handout in [&second, &first] {
        copy.run_on("update", &handout.root).exits(0);
        let before = without_state(&copy);
        (copy.run_on("update", &old.root).exits(2))
            .says("older than your copy")
            .says("exported again");
        assert_eq!(without_state(&copy), before);
    }
}

/// As the grader of release 0.1.0 leaves a record, whether it exports or updates.
fn forget_edition(copy: &Fixture) {
    let mut record: Value = serde_json::from_str(&copy.read(".handout.json")).unwrap();
    record.as_object_mut().unwrap().remove("edition").unwrap();
    copy.write(".handout.json", record.to_string());
}

#[test]
fn a_handout_of_the_first_release_updates_only_a_copy_of_that_release() {
    let [old, copy, newer] = [(); 3].map(|()| export(&Fixture::new(), ""));
    forget_edition(&old);
    newer.run_on("update", &old.root).exits(2).says("older");
    forget_edition(&copy);
    copy.write("grader/src/handout/record.rs", "");
    copy.run_on("update", &old.root).exits(0);
    copy.remove("grader/src/handout/record.rs");
    copy.run_on("update", &old.root).exits(2).says("older");
}

/// Release 0.1.0 takes a handout's manifest as it is, without the lessons that the copy had.
#[test]
fn a_manifest_that_the_grader_mended_is_not_the_learners_change() {
    let course = two_sections();
    course.edit("Cargo.toml", "lessons/*/*", "lessons/shared/compare");
    let handout = export(&course, "--section more");
    let digest = |copy: &Fixture| {
        let record: Value = serde_json::from_str(&copy.read(".handout.json")).unwrap();
        record["files"]["Cargo.toml"].to_string()
    };
    let copies = [("", false), ("# Mine\n", true)];
    let copies = copies.map(|(addition, edited)| {
        let copy = export(&course, "");
        copy.write("Cargo.toml", handout.read("Cargo.toml") + addition);
        copy.edit(".handout.json", &digest(&copy), &digest(&handout));
        copy.run("status").says("now follow");
        (copy, edited)
    });
    course.edit("Cargo.toml", "debug = false", "debug = 0");
    for (copy, edited) in copies {
        let report = update(&copy, &course, "").exits(0).stdout;
        assert_eq!(
            report.contains("changed them: Cargo.toml"),
            edited,
            "{report}"
        );
    }
}

#[test]
fn an_answer_follows_its_lesson_to_another_section() {
    let copy = export(&Fixture::new(), "");
    copy.write(TRIPLE, answer("n + n + n"));
    let course = two_sections();
    update(&copy, &course, "--section numbers").exits(0);
    assert_eq!(copy.read(TRIPLE), answer("n + n + n"));
    copy.write("lessons/more/triple/mine", "");
    update(&copy, &course, "--section more")
        .exits(2)
        .says("is taken");
    fs::remove_dir_all(copy.root.join("lessons/more")).unwrap();
    update(&copy, &course, "--section more")
        .exits(0)
        .says("Moved, with your files: triple");
    assert_eq!(copy.first("check triple")["status"], "passed");
}

#[test]
fn a_retired_lessons_answer_leaves_lessons_and_returns_with_it() {
    let course = Fixture::new();
    let copy = export(&course, "--with-solutions");
    copy.write(TASK, answer("n + n"));
    copy.write(NOTES, "mine");
    copy.run("solutions apply").exits(0);
    course.edit(
        "course.yaml",
        "      - { id: double, title: Double, points: 10 }\n",
        "",
    );
    update(&copy, &course, "")
        .exits(0)
        .says("is in retired/double");
    assert_eq!(copy.read("retired/double/src/task.rs"), answer("n + n"));
    assert!(!copy.root.join("lessons/numbers/double").exists());
    let course = Fixture::new();
    change_starters(&course);
    let returned = update(&copy, &course, "").exits(0);
    assert!(!returned.stdout.contains("you had changed"));
    assert_eq!(
        [copy.read(TASK), copy.read(NOTES)],
        [answer("n + n"), "mine".into()]
    );
}

#[test]
fn swapped_in_solutions_hide_neither_an_answer_nor_a_stub() {
    let course = Fixture::new();
    let copy = export(&course, "--with-solutions");
    copy.write(TASK, answer("n + n"));
    copy.run("solutions apply").exits(0);
    change_starters(&course);
    course.write(SOLUTION, answer("2 * n"));
    course.run("solutions apply").exits(0);
    copy.run_on("update", &course.root)
        .exits(0)
        .says("put back: double, triple");
    assert_eq!(copy.read(TASK), answer("n + n"));
    assert!(copy.read(TRIPLE).contains("multiply"));
    assert_eq!(copy.read(SOLUTION), answer("2 * n"));
}

/// A folder in the place of its draft stops an update at a write, just as a kill would.
#[test]
fn an_update_that_stopped_half_way_can_be_run_again() {
    let (old, course) = (Fixture::new(), Fixture::new());
    change_starters(&course);
    course.edit("course.yaml", "id: numbers", "id: moved");
    for id in ["double", "triple"] {
        move_lesson(&course, &format!("numbers/{id}"), &format!("moved/{id}"));
    }
    let start = || {
        let copy = export(&old, "");
        copy.write(TASK, answer("n + n"));
        copy
    };
    let unbroken = start();
    update(&unbroken, &course, "").exits(0);
    for folder in [
        "lessons/numbers/double",
        "lessons/numbers/triple/src",
        "lessons/numbers/triple",
        ".",
    ] {
        let copy = start();
        let obstacle = format!("{folder}/.grader-draft");
        fs::create_dir(copy.root.join(&obstacle)).unwrap();
        update(&copy, &course, "").exits(2).says("cannot write");
        copy.cargo("metadata --offline --no-deps").exits(0);
        fs::remove_dir(copy.root.join(obstacle.replace("numbers", "moved"))).unwrap();
        update(&copy, &course, "").exits(0);
        assert_eq!(without_state(&copy), without_state(&unbroken), "{folder}");
    }
}

#[test]
fn what_is_no_handout_of_this_course_changes_nothing() {
    let copy = export(&Fixture::new(), "");
    let before = contents(&copy.root);
    let other = Fixture::new();
    other.write("course.yaml", "version: 1\ntitle: Other\nsections:\n- {id: a, title: A, lessons: [{id: b, title: B, points: 1}]}\n");
    move_lesson(&other, "numbers/double", "a/b");
    other.edit("lessons/a/b/Cargo.toml", "lesson-double", "lesson-b");
    update(&copy, &other, "").exits(2).says("shares no lesson");
    copy.run("update .")
        .exits(2)
        .says("the course being updated");
    copy.run("update nowhere")
        .exits(2)
        .says("Unpack the handout");
    assert_eq!(contents(&copy.root), before);
}

#[test]
fn an_instructor_whose_copy_is_a_handout_can_reorder_and_retire() {
    const DOUBLE: &str = "      - { id: double, title: \"Double\", points: 10 }\n";
    let course = export(&Fixture::new(), "--with-solutions");
    let copy = export(&course, "");
    let without_double = course.read("course.yaml").replace(DOUBLE, "");

    course.write("course.yaml", without_double.clone() + DOUBLE);
    update(&copy, &course, "").exits(0);
    let listing = copy.read("course.yaml");
    assert!(listing.find("triple") < listing.find("double"), "{listing}");

    course.write("course.yaml", without_double);
    update(&copy, &course, "").says("is in retired/double");
}
