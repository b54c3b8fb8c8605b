//! A pass means that every case of the course passed.

use crate::fixture::{CASES, Fixture, Run, TASK, answer, assert_verdict};
use serde_json::json;

#[test]
fn an_early_end_never_passes() {
    let course = Fixture::new();
    let look_alike = r#"println!("ok\ntest grader::generated ... ok\n\ntest result: ok. 3 passed; 0 failed"); std::process::exit(0)"#;
    for (body, words) in [
        (look_alike, "ended before"),
        (
            "std::process::abort()",
            if cfg!(unix) {
                "SIGABRT"
            } else {
                "ended before"
            },
        ),
    ] {
        let lesson = course.grade(body);
        assert_verdict(&lesson, "crashed", words);
        assert_eq!(
            (&lesson["total"], &lesson["points"]),
            (&json!(3), &json!(0))
        );
    }
    let only_once = course.grade("if n == 0 { std::process::exit(0) } n * 2");
    assert_verdict(&only_once, "crashed", "ended before");
    assert_eq!(only_once["points"], 6);
}

#[test]
fn a_stack_overflow_is_named() {
    let lesson = Fixture::new().grade("scale(n) + 1");
    assert_verdict(&lesson, "crashed", "stack overflowed");
    assert_eq!(lesson["points"], 0);
}

#[test]
fn only_the_courses_cases_count_and_all_of_them() {
    let course = Fixture::new();
    course.write(
        TASK,
        answer("n * 2") + "mod grader { #[test] fn generated() { std::process::exit(1) } }",
    );
    let lesson = course.first("check double");
    let names: Vec<_> = lesson["cases"]
        .as_array()
        .unwrap()
        .iter()
        .map(|case| &case["name"])
        .collect();
    assert_eq!(names, ["zero", "negative", "generated"]);
    assert_eq!(lesson["status"], "passed");

    course.write(CASES, "#[test] #[ignore] fn skipped() { panic!() }");
    assert_eq!(course.first("check double")["status"], "failed");
    course.write(CASES, "// #[test] fn gone() {}");
    course.run("check double").exits(2).says("has no cases");
}

#[test]
fn a_case_may_return_a_result_or_expect_a_panic() {
    let course = Fixture::new();
    course.write(
        CASES,
        r#"use crate::task::scale;
        /// Documented.
        #[test] pub fn a() -> Result<(), i64> { if scale(1) == 2 { Ok(()) } else { Err(scale(1)) } }
        #[should_panic(expected = "overflow")] #[test] fn b() { scale(i64::MAX); }
        #[test] #[should_panic] fn c() { scale(i64::MIN); }"#,
    );
    for (body, passed) in [
        ("n * 2", 3),
        ("n.wrapping_mul(2)", 1),
        ("n.checked_mul(3).unwrap()", 1),
    ] {
        assert_eq!(course.grade(body)["passed"], passed, "{body}");
    }
    course.write(CASES, "#[::core::prelude::v1::test] fn unwatched() {}");
    course
        .run("check double")
        .exits(2)
        .says("needs a plain `#[test]`");
}

#[test]
fn strict_rustflags_cost_no_points_and_lax_ones_allow_nothing() {
    let course = Fixture::new();
    for (flags, body, code) in [
        ("-D warnings", "use std::fs; n * 2", 0),
        ("--cap-lints allow", "unsafe { n.unchecked_mul(2) }", 1),
    ] {
        course.write(TASK, answer(body));
        Run::of(course.command("check double").env("RUSTFLAGS", flags)).exits(code);
    }
}

#[test]
fn a_remark_is_shown_with_a_pass() {
    let course = Fixture::new();
    course.write(CASES, r#"#[test] fn a() { eprintln!("remark: It costs much."); assert_eq!(crate::task::scale(1), 2) }"#);
    assert_eq!(course.grade("n")["remark"], json!(null));
    assert_eq!(course.grade("n * 2")["remark"], "It costs much.");
    course
        .run("check double")
        .says("A remark on double:\n  It costs much.");
}

#[test]
fn behaviour_is_judged_and_not_the_source() {
    let course = Fixture::new();
    let constant = course.grade("0");
    assert_eq!(
        (&constant["status"], &constant["points"]),
        (&json!("failed"), &json!(3))
    );
    for body in [
        "n << 1",
        "[n, n].iter().sum() // todo!() include!(\"x\")",
        "mod inner { pub const TWO: i64 = 2; } n * inner::TWO",
    ] {
        assert_eq!(course.grade(body)["points"], 10, "{body}");
    }
}

#[test]
fn overflow_checks_and_debug_assertions_are_on() {
    let course = Fixture::new();
    for body in [
        "debug_assert!(n >= 0); n * 2",
        "let _ = i64::MIN + n; n * 2",
    ] {
        assert_eq!(course.grade(body)["passed"], 2, "{body}");
    }
}

#[test]
fn an_answer_is_one_file() {
    let course = Fixture::new();
    course.write(
        "lessons/numbers/double/src/helper.rs",
        "pub const TWO: i64 = 2;",
    );
    let outside = course.root.join("lessons/numbers/double/src/helper.rs");
    for pull in [
        "mod helper; use helper::TWO;".into(),
        "include!(\"helper.rs\");".into(),
        "include!(\"../helper.rs\");".into(),
        "#[path = \"helper.rs\"] mod other; use other::TWO;".into(),
        format!("#[path = {outside:?}] mod other; use other::TWO;"),
        format!("const TWO: i64 = include_bytes!({outside:?}).len() as i64;"),
    ] {
        course.write(TASK, pull + &answer("n * TWO"));
        assert_verdict(
            &course.first("check double"),
            "compile_error",
            "task.rs alone",
        );
    }
}

#[test]
fn todo_means_that_nothing_works_yet() {
    let course = Fixture::new();
    assert_eq!(course.grade("todo!()")["status"], "todo");
    assert_eq!(
        course.grade("if n == 0 { 0 } else { todo!() }")["status"],
        "failed"
    );
    course.write("lessons/numbers/double/.starter.rs", answer("n"));
    let untouched = course.grade("n");
    assert_eq!(
        (&untouched["status"], &untouched["points"]),
        (&json!("todo"), &json!(0))
    );
}

#[test]
fn the_seed_reaches_the_cases_and_keys_the_result() {
    let course = Fixture::new();
    course.write(TASK, answer("if n == 5 { 0 } else { n * 2 }"));
    course.run("check double").exits(0);
    course
        .run("check double --seed 5")
        .exits(1)
        .says("input 5")
        .says("check double --seed 5");
    Run::of(
        course
            .command("check double --seed 6")
            .env("GRADER_SEED", "5"),
    )
    .exits(0);
    Run::of(course.command("check double").env("GRADER_SEED", "5")).exits(1);
    assert_eq!(course.first("status")["status"], "passed");
}

#[test]
fn control_bytes_never_reach_the_terminal() {
    let course = Fixture::new();
    for body in [
        r#"println!("\x1b[2J\x07"); panic!("\u{9b}\r{n}")"#,
        "n + \"\u{1b}[2J\u{9b}\"",
    ] {
        course.write(TASK, answer(body));
        for args in ["check", "check --format json"] {
            let run = course.run(args).exits(1);
            assert!(
                !run.stdout.contains(|c: char| c.is_control() && c != '\n'),
                "{:?}",
                run.stdout
            );
        }
    }
}

#[test]
fn files_saved_on_windows_work() {
    let course = Fixture::new();
    let windows = |path| {
        course.write(
            path,
            format!("\u{feff}{}", course.read(path).replace('\n', "\r\n")),
        )
    };
    for path in [
        "course.yaml",
        TASK,
        "solutions/numbers/double/mistakes/add.rs",
        "lessons/numbers/double/hints.md",
    ] {
        windows(path);
    }
    assert_eq!(course.first("status")["status"], "todo");
    course.run("verify double").exits(0);
    course.write(TASK, answer("n + n"));
    windows(TASK);
    course.run("check double").exits(0);
    course.write(TASK, b"\xff\xfep\0u\0b\0");
    course.run("check double").exits(1).says("Save it as UTF-8");
}
