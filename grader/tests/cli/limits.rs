//! Answers that never stop.

use crate::fixture::{Fixture, TASK, answer, assert_verdict, eventually};
use std::fs::File;

/// Starts a child, and both hold a lock on the file `alive` for as long as either lives.
fn lingering(course: &Fixture, then: &str) -> String {
    format!(
        "let file = std::fs::File::create({:?}).unwrap(); file.lock_shared().unwrap();
         std::process::Command::new(\"sleep\").arg(\"100\").stdin(file.try_clone().unwrap()).spawn().unwrap();
         std::fs::write({:?}, \"\").unwrap(); {then}",
        course.root.join("alive"),
        course.root.join("started"),
    )
}

fn assert_nothing_is_left(course: &Fixture) {
    let file = File::open(course.root.join("alive")).unwrap();
    eventually(|| file.try_lock().is_ok());
}

#[test]
fn an_endless_loop_times_out_and_is_not_remembered() {
    let course = Fixture::new();
    course.edit("course.yaml", "test_seconds: 20", "test_seconds: 1");
    assert_verdict(
        &course.grade(&lingering(&course, "loop {}")),
        "timeout",
        "after 1 s",
    );
    assert_nothing_is_left(&course);
    assert_eq!(course.first("status")["status"], "not_run");
}

#[test]
fn endless_printing_and_allocation_are_named() {
    let course = Fixture::new();
    let printing = course.grade("loop { print!(\"{n:1000}\") }");
    assert_verdict(&printing, "crashed", "more than 1024 KiB");
    assert!(printing.to_string().len() < 2000);
    let hoarding = course
        .grade("let mut all = vec![]; for _ in 0..1000 { all.push(vec![1u8; 1 << 20]) } n * 2");
    assert_verdict(&hoarding, "crashed", "more than 128 MiB");
}

#[test]
fn nothing_outlives_a_pass() {
    let course = Fixture::new();
    assert_eq!(
        course.grade(&lingering(&course, "n * 2"))["status"],
        "passed"
    );
    assert_nothing_is_left(&course);
}

#[test]
fn nothing_outlives_a_killed_grader() {
    let course = Fixture::new();
    course.write(TASK, answer(&lingering(&course, "loop {}")));
    let mut grader = course.spawn("check");
    eventually(|| course.root.join("started").exists());
    assert!(
        File::open(course.root.join("alive"))
            .unwrap()
            .try_lock()
            .is_err()
    );
    grader.kill().unwrap();
    grader.wait().unwrap();
    assert_nothing_is_left(&course);
}

#[test]
fn a_slow_build_eats_neither_limit() {
    let course = Fixture::new();
    course.edit("course.yaml", "test_seconds: 20", "test_seconds: 2");
    course.edit("course.yaml", "compile_seconds: 120", "compile_seconds: 4");
    course.write(
        "lessons/shared/compare/build.rs",
        "fn main() { std::thread::sleep(std::time::Duration::from_secs(5)) }",
    );
    assert_eq!(course.grade("n * 2")["status"], "passed");
}

#[test]
fn endless_compiling_times_out() {
    let course = Fixture::new();
    course.edit("course.yaml", "compile_seconds: 120", "compile_seconds: 1");
    let lesson = course.grade("#[allow(long_running_const_eval)] const N: i64 = loop {}; n * N");
    assert_verdict(&lesson, "timeout", "Compiling took more than 1 s");
}
