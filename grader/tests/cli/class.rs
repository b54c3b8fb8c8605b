//! `class`: marks, reuse, and what students really send.

use crate::fixture::{CASES, Fixture, Run, SHARED, SOLUTION, TASK, answer, assert_verdict};
use serde_json::{Value, json};
use std::collections::HashSet;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::Command;

pub const CLASS: &str = "class sent --out marks";

impl Fixture {
    /// Hands in `source` as a student's answer to `double`.
    pub fn send(&self, student: &str, source: impl AsRef<[u8]>) {
        self.write(&format!("sent/{student}/{TASK}"), source);
    }

    pub fn report(&self, student: &str) -> Value {
        serde_json::from_str(&self.read(&format!("marks/{student}.json"))).unwrap()
    }

    /// The student's entry for `double`.
    pub fn mark(&self, student: &str) -> Value {
        self.report(student)["lessons"][0].take()
    }

    fn summary(&self, options: &str) -> Value {
        let run = self.run(&format!("{CLASS} --format json {options}"));
        serde_json::from_str(&run.stdout).expect(&run.stderr)
    }
}

#[test]
fn a_generated_class_gets_the_right_marks() {
    let course = Fixture::new();
    course.edit("course.yaml", "test_seconds: 20", "test_seconds: 2");
    // A starter that passes a case must still earn nothing.
    let starter = answer("n");
    course.write("lessons/numbers/double/.starter.rs", &starter);
    let solution = course.root.join(SOLUTION);
    let snoop = format!("std::fs::read({solution:?}).unwrap(); n * 2");
    let huge = "static HUGE: [u8; 80 << 20] = [1; 80 << 20]; std::hint::black_box(&HUGE); n * 2";
    let students = [
        ("right", answer("n * 2"), "passed", 10),
        ("crlf", answer("n + n").replace('\n', "\r\n"), "passed", 10),
        ("wrong", answer("n.abs() * 2"), "failed", 6),
        ("uncompilable", answer("n *"), "compile_error", 0),
        ("looping", answer("loop {}"), "timeout", 0),
        ("empty", String::new(), "compile_error", 0),
        ("snooping", answer(&snoop), "failed", 0),
        ("untouched", starter.replace('\n', "\r\n"), "todo", 0),
        ("breaks-rustc", answer(huge), "crashed", 0),
    ];
    for (student, source, ..) in &students {
        course.send(student, source);
    }
    course.write("sent/right/triple/src/task.rs", answer("n * 3"));
    course.write(&format!("sent/wrong/{CASES}"), "#[test] fn easy() {}");
    course.write("sent/wrong/lessons/numbers/double/build.rs", "broken");

    let run = course.run(CLASS).exits(0);
    run.says("Trying looping again, alone")
        .says("9 of 9 submissions")
        .says("wrong: No answer to grade for triple.");
    for (student, _, status, points) in students {
        let mark = course.mark(student);
        assert_verdict(&mark, status, "");
        assert_eq!(mark["points"], points, "{student}");
    }
    assert!(
        course
            .read("marks/gradebook.csv")
            .contains("right,10,5,15,15,")
    );
    assert!(course.read("marks/report.html").contains("uncompilable"));
}

#[test]
fn a_verdict_is_reused_only_under_the_same_conditions() {
    let course = Fixture::new();
    course.send("one", answer("n.abs() * 2"));
    let afresh = |options| course.summary(options)["graded"] == 1;
    assert!(afresh(""));
    assert_eq!(course.summary("")["changes"], json!([]));
    assert!(!afresh(""));
    assert!(afresh("--seed 5"));
    assert!(afresh("--no-sandbox"));
    for (file, from, to) in [
        ("course.yaml", "128", "256"),
        (CASES, "-4", "-5"),
        (SHARED, "wrong", "off"),
    ] {
        course.edit(file, from, to);
        assert!(afresh(""), "{file}");
    }
    course.send("one", answer("n * 2"));
    course.run(CLASS).says("one, double: 6 → 10");
    course.edit("course.yaml", "points: 10", "points: 20");
    let summary = course.summary("");
    assert_eq!(summary["graded"], 0);
    let change = json!({"student": "one", "lesson": "double", "before": 10, "after": 20});
    assert_eq!(summary["changes"], json!([change]));
}

#[test]
fn only_the_option_chooses_the_secret_seed_and_the_old_one_is_kept() {
    const SEED: &str = "marks/.grader-class-1/secret-seed";
    let course = Fixture::new();
    course.send("one", answer("if n == 5 { 0 } else { n * 2 }"));
    let points = |options: &str| {
        let mut class = course.command(&format!("{CLASS} {options}"));
        Run::of(class.env("GRADER_SEED", "5")).exits(0);
        course.mark("one")["points"].take()
    };
    assert_eq!(points(""), 10);
    let drawn = course.read(SEED);
    assert_eq!([points("--seed 5"), points("--seed 5"), points("")], [6; 3]);
    assert_eq!(course.read(&format!("{SEED}.1")), drawn);
    let back = course.run(&format!("{CLASS} --seed {drawn}"));
    back.says("6 → 10").says(&format!("kept in {SEED}.2"));
}

#[test]
fn a_timeout_is_tried_again_before_it_costs_points() {
    let course = Fixture::new();
    course.edit("course.yaml", "test_seconds: 20", "test_seconds: 1");
    let flag = course.root.join("was-slow");
    let slow_once = format!(
        "if std::fs::File::create_new({flag:?}).is_ok() {{ loop {{ std::thread::park() }} }} n * 2"
    );
    course.send("unlucky", answer(&slow_once));
    course
        .run(&format!("{CLASS} --no-sandbox"))
        .says("again, alone");
    assert_eq!(course.mark("unlucky")["points"], 10);
}

#[test]
fn untidy_submissions_are_marked_or_reported() {
    let course = Fixture::new();
    let (right, wrong) = (answer("n * 2"), answer("0"));
    let at = |path: &str| course.root.join(path);
    course.send("é and space/week 1/course-main", &right);
    for clutter in ["target/grader/0", "__MACOSX", ".grader"] {
        course.send(&format!("é and space/{clutter}"), &wrong);
    }
    course.write("sent/capitals/Double/SRC/Task.rs", &right);
    for (copy, source) in [
        ("twice/a", &right),
        ("twice/b", &right),
        ("ambiguous/a", &right),
        ("ambiguous/b", &wrong),
    ] {
        course.send(copy, source);
    }
    course.write("sent/nothing/notes.txt", "");
    course.write("sent/packed.zip", "");
    course.write("sent/.DS_Store", "");
    course.send("oversized", " ".repeat(2 << 20));
    course.send("linked-file", "");
    let link = format!("sent/linked-file/{TASK}");
    course.remove(&link);
    symlink(at(SOLUTION), at(&link)).unwrap();
    symlink(at("sent/twice"), at("sent/nothing/lessons")).unwrap();
    symlink(at("sent/twice"), at("sent/linked-folder")).unwrap();

    course
        .run(CLASS)
        .exits(1)
        .says("Submissions marked: 5 of 9.");
    for student in ["é and space", "capitals", "twice"] {
        assert_eq!(course.mark(student)["points"], 10, "{student}");
    }
    assert_verdict(&course.mark("linked-file"), "not_run", "is a link");
    assert_verdict(&course.mark("oversized"), "not_run", "larger than 1 MiB");
    for (student, words) in [
        ("ambiguous", "ambiguous"),
        ("nothing", "No answer was found"),
        ("packed", "not a zip"),
        ("linked-folder", "is a link"),
    ] {
        let report = course.report(student);
        assert!(
            report["problem"].as_str().unwrap().contains(words),
            "{report}"
        );
        assert_eq!(report["lessons"], json!([]));
    }
}

#[test]
fn a_newer_handout_beside_the_work_is_no_second_answer() {
    let course = Fixture::new();
    for (week, source) in [("1", "n * 2"), ("2", "todo!()")] {
        course.send(&format!("both/week-{week}"), answer(source));
        let starter = format!("sent/both/week-{week}/lessons/numbers/double/.starter.rs");
        course.write(&starter, answer("todo!()"));
    }
    course.send(
        "both/week-3",
        course.read("lessons/numbers/double/.starter.rs"),
    );
    course.run(CLASS).exits(0);
    assert_eq!(course.mark("both")["points"], 10);
}

#[test]
fn another_encoding_is_brought_to_the_instructors_notice() {
    let course = Fixture::new();
    course.send(
        "latin",
        [b"// caf\xe9\n", answer("n * 2").as_bytes()].concat(),
    );
    course.run(CLASS).exits(0).says("is not UTF-8 text");
}

#[test]
fn a_renamed_student_has_one_report() {
    let course = Fixture::new();
    course.send("old", answer("n * 2"));
    course.run(CLASS).exits(0);
    std::fs::rename(course.root.join("sent/old"), course.root.join("sent/new")).unwrap();
    course.run(CLASS).says("old, double: 10 → no mark");
    assert_eq!(course.mark("new")["points"], 10);
    assert!(!course.root.join("marks/old.json").exists());
    assert_eq!(course.mark(".grader-class-1/earlier/old")["points"], 10);
}

#[test]
fn every_student_gets_a_report_file_of_their_own() {
    let course = Fixture::new();
    let long = "n".repeat(255);
    let names = [
        "same",
        "SAME",
        "gradebook",
        "nul",
        "a:b",
        "a?b",
        "dot.",
        "\u{1b}[2J",
        &long,
    ];
    for name in names {
        course.send(name, answer("n * 2"));
    }
    assert!(!course.run(CLASS).exits(0).stdout.contains('\u{1b}'));
    let mut files = HashSet::from(["gradebook.json", "nul.json"].map(String::from));
    for student in course.summary("")["students"].as_array().unwrap() {
        let file = student["file"].as_str().unwrap();
        assert!(files.insert(file.to_lowercase()), "{file}");
        assert!(!file.contains([':', '?', '\u{1b}']) && !file.starts_with('.'));
        let report = course.report(file.strip_suffix(".json").unwrap());
        assert_eq!(report["student"], student["student"]);
    }
    assert_eq!(files.len(), names.len() + 2);
}

#[test]
fn sections_are_chosen_and_faults_cost_no_points() {
    let course = Fixture::new();
    let second = "  - id: more\n    title: More\n    lessons:\n      - { id: triple";
    course.edit("course.yaml", "      - { id: triple", second);
    std::fs::create_dir(course.root.join("lessons/more")).unwrap();
    let [from, to] = ["numbers", "more"].map(|id| course.root.join(format!("lessons/{id}/triple")));
    std::fs::rename(from, to).unwrap();
    course.run(CLASS).exits(2).says("cannot list sent");
    course.send("one", answer("n * 2"));
    course.write("sent/one/triple/src/task.rs", answer("n * 3"));
    course
        .run("class sent --out sent/marks")
        .exits(2)
        .says("among the submissions");
    course
        .run(&format!("{CLASS} --section n"))
        .exits(2)
        .says("Did you mean `numbers`?");
    assert_eq!(course.summary("--section more")["students"][0]["points"], 5);

    course.write("lessons/more/triple/src/grader.rs", "");
    course
        .run(CLASS)
        .exits(2)
        .says("the starter of `triple` cannot be graded");
}

#[test]
#[ignore = "it compiles every lesson of the real course, so .ci/slow-tests runs it"]
fn the_real_solutions_pass_in_the_sandbox() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let class = Fixture::empty();
    let inside = |folder: &Path| folder.read_dir().into_iter().flatten().flatten();
    for lesson in inside(&root.join("solutions")).flat_map(|section| inside(&section.path())) {
        let id = lesson.file_name().into_string().unwrap();
        if let Ok(solution) = std::fs::read(lesson.path().join("task.rs")) {
            class.write(&format!("sent/model/{id}/src/task.rs"), solution);
        }
    }
    let mut grader = Command::new(env!("CARGO_BIN_EXE_grader"));
    grader.args(CLASS.split(' ')).arg("--course").arg(root);
    Run::of(grader.current_dir(&class.root)).exits(0);
    let report = class.report("model");
    assert_ne!(report["lessons"], json!([]));
    for lesson in report["lessons"].as_array().unwrap() {
        assert_verdict(lesson, "passed", "");
    }
}
