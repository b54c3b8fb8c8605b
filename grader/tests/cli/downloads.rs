//! What `class` makes of bare files, zips and Blackboard's names.

use crate::class::CLASS;
use crate::fixture::{Fixture, TASK, answer};
use crate::platforms::{course, headed, zip};

#[track_caller]
fn assert_problem(course: &Fixture, student: &str, words: &str) {
    let report = course.report(student);
    let problem = report["problem"].as_str().unwrap_or_default();
    assert!(problem.contains(words), "{report}");
}

#[test]
fn a_loose_file_is_matched_where_that_is_certain_and_reported_where_not() {
    let course = course();
    let (bare, with_heading) = (answer("n * 2"), headed("double", "n * 2"));
    let as_saved = format!("\u{feff}\n{with_heading}").replace('\n', "\r\n");
    course.write("sent/heading/Task (1).rs", as_saved);
    course.write("sent/renamed/Double_final/src/task.rs", &with_heading);
    course.write("sent/named/double.rs", &bare);
    course.write("sent/bare/task.rs", &bare);
    course.write("sent/conflict/triple.rs", &with_heading);
    course.write("sent/stray/Double_final/src/task.rs", &bare);
    course.write("sent/stray/triple/src/task.rs", answer("n * 3"));
    course.write("sent/clone/solutions/numbers/double/task.rs", answer("0"));
    course.write("sent/clone/.git/task.rs", answer("0"));
    course.send("clone", &bare);
    course.send(".ipynb_checkpoints", &bare);

    course.run(CLASS).exits(1).says("marked: 5 of 7");
    for student in ["heading", "renamed", "named", "clone"] {
        assert_eq!(course.mark(student)["points"], 10, "{student}");
    }
    assert_problem(&course, "bare", "No lesson could be matched to task.rs");
    assert_problem(&course, "conflict", "matched to triple.rs");
    assert_problem(&course, "stray", "matched to Double_final/src/task.rs");
    assert!(!course.report("clone").to_string().contains("matched"));

    course.run(&format!("{CLASS} --lesson double")).exits(1);
    assert_eq!(course.mark("bare")["points"], 10);
    assert_problem(&course, "stray", "It answers only triple");
}

#[test]
fn blackboards_attempts_make_one_row_and_the_last_counts() {
    let course = course();
    let name = |time: &str, rest: &str| format!("sent/HW_1_a_byron_attempt_2026-03-{time}{rest}");
    course.write(
        &name("01-09-00-00", ".txt"),
        "Name: Ada Byron (a_byron)\r\n",
    );
    course.write(&name("01-09-00-00", "_task.rs"), headed("double", "0"));
    let second = zip(&[(TASK, answer("n * 2").as_bytes())]);
    course.write(&name("02-08-00-00", "_answers.zip"), second);
    course.run(CLASS).exits(0).says("marked: 1 of 1");
    assert_eq!(course.mark("a_byron")["points"], 10);
}

#[test]
fn zips_are_read_within_limits_whatever_their_paths() {
    let course = course();
    let right = answer("n * 2");
    let plain = zip(&[(TASK, right.as_bytes())]);
    let nested = |depth| (0..depth).fold(plain.clone(), |inner, _| zip(&[("a.zip", &inner)]));
    let mut damaged = plain.clone();
    damaged[30 + TASK.len() + 3] ^= 1;
    let students = [
        ("all/plain.zip", plain.clone()),
        ("all/nested.zip", nested(2)),
        ("all/deep.zip", nested(3)),
        (
            "all/windows.zip",
            zip(&[(&TASK.replace('/', "\\"), right.as_bytes())]),
        ),
        (
            "all/climbs.zip",
            zip(&[("../../double/src/task.rs", right.as_bytes())]),
        ),
        (
            "all/absolute.zip",
            zip(&[("/double/src/task.rs", right.as_bytes())]),
        ),
        ("all/bomb.zip", zip(&[(TASK, &vec![b' '; 2 << 20])])),
        ("all/damaged.zip", damaged),
        ("all/cut.zip", plain[..60].to_vec()),
        ("all/other/work.7z", Vec::new()),
        ("__MACOSX/all/._plain.zip", Vec::new()),
    ];
    let files = Vec::from_iter(students.iter().map(|(name, bytes)| (*name, &bytes[..])));
    course.write("all.zip", zip(&files));
    course
        .run("class all.zip --out marks")
        .exits(1)
        .says("of 10.");
    for student in ["plain", "nested", "windows", "climbs", "absolute"] {
        assert_eq!(course.mark(student)["points"], 10, "{student}");
    }
    assert_problem(&course, "deep", "more than 3 deep");
    assert_problem(&course, "bomb", "larger than 1 MiB");
    assert_problem(&course, "damaged", "it is damaged");
    assert_problem(&course, "cut", "cut short");
    assert_problem(&course, "other", "only zips");

    course.write("one.zip", plain);
    course.run("class one.zip --out marks").exits(0);
    assert_eq!(course.mark("one")["points"], 10);
    course
        .run("class course.yaml --out marks")
        .exits(2)
        .says("not a zip");
}
