//! Answers that never stop.

use crate::fixture::{Fixture, TASK, answer, assert_verdict, eventually};
use std::fs::File;

fn assert_nothing_is_left(course: &Fixture) {
    let file = File::open(course.root.join("alive")).unwrap();
    eventually(|| file.try_lock().is_ok());
}

#[test]
fn an_endless_loop_times_out_and_is_not_remembered() {
    let course = Fixture::new();
    course.edit("course.yaml", "test_seconds: 20", "test_seconds: 1");
    assert_verdict(
        &course.grade(&course.lingering("loop {}")),
        "timeout",
        "after 1 s",
    );
    assert_nothing_is_left(&course);
    assert_eq!(course.first("status")["status"], "not_run");
}

#[test]
fn an_answer_that_hangs_on_one_case_keeps_the_others() {
    let course = Fixture::new();
    course.edit("course.yaml", "test_seconds: 20", "test_seconds: 1");
    for (hang, words) in [
        ("loop {}", "running after 1 s of processor time"),
        ("loop { print!(\"{n:1000}\") }", "still"),
        ("loop { std::thread::park() }", "waiting after 3 s"),
    ] {
        let lesson = course.grade(&format!("if n == 0 {{ {hang} }} n * 2"));
        assert_verdict(&lesson, "timeout", words);
        assert_eq!(lesson["points"], 6);
        assert!(lesson.to_string().len() < 2000);
    }
}

#[test]
fn time_in_which_an_answer_does_not_compute_is_counted_apart() {
    let course = Fixture::new();
    course.edit("course.yaml", "test_seconds: 20", "test_seconds: 2");
    let sleep = "if n == 0 { std::thread::sleep(std::time::Duration::from_millis(2500)) } n * 2";
    assert_eq!(course.grade(sleep)["status"], "passed");
}

#[cfg(unix)]
#[test]
fn suspending_the_grader_costs_an_answer_nothing() {
    let course = Fixture::new();
    course.edit("course.yaml", "test_seconds: 20", "test_seconds: 1");
    let [started, go] = ["started", "go"].map(|name| course.root.join(name));
    let wait = format!(
        "std::fs::write({started:?}, []).unwrap();
         while !std::fs::exists({go:?}).unwrap() {{ std::thread::sleep(std::time::Duration::from_millis(50)) }} n * 2"
    );
    course.write(TASK, answer(&wait));
    let mut grader = course.spawn("check double");
    eventually(|| started.exists());
    let id = grader.id().cast_signed();
    // SAFETY: the call takes no pointer.
    let signal = |signal| assert_eq!(unsafe { libc::kill(id, signal) }, 0);
    signal(libc::SIGSTOP);
    std::thread::sleep(std::time::Duration::from_secs(4));
    signal(libc::SIGCONT);
    course.write("go", "");
    assert!(grader.wait().unwrap().success());
}

#[test]
fn printing_is_never_a_failure() {
    let course = Fixture::new();
    let flood =
        r#"println!("first"); for line in 0..9000 { println!("{line:1000}\0") } println!("last");"#;
    assert_eq!(course.grade(&format!("{flood} n * 2"))["status"], "passed");
    let wrong = &course.grade(&format!("{flood} n"))["cases"][1];
    let [message, output] = ["message", "output"].map(|field| wrong[field].as_str().unwrap());
    assert!(message.contains("expected -8"), "{wrong}");
    assert!(
        output.starts_with("first\n") && output.ends_with("\nlast"),
        "{wrong}"
    );
}

#[test]
fn endless_allocation_is_named() {
    let course = Fixture::new();
    let hoarding = course
        .grade("let mut all = vec![]; for _ in 0..1000 { all.push(vec![1u8; 1 << 20]) } loop { std::thread::park() }");
    assert_verdict(&hoarding, "crashed", "more than 128 MiB");
}

#[test]
fn the_stack_is_as_deep_as_under_cargo_test() {
    let deep = "let mut large = [0_u8; 3 << 19]; std::hint::black_box(&mut large); n * 2";
    assert_eq!(Fixture::new().grade(deep)["status"], "passed");
}

#[test]
fn nothing_outlives_a_pass() {
    let course = Fixture::new();
    assert_eq!(course.grade(&course.lingering("n * 2"))["status"], "passed");
    assert_nothing_is_left(&course);
}

#[test]
fn nothing_outlives_a_killed_grader() {
    let course = Fixture::new();
    course.write(TASK, answer(&course.lingering("loop {}")));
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
    assert_eq!(course.grade("n * 2")["status"], "passed");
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
