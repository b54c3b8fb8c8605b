//! `watch` without a terminal, and how it notices saves.

use crate::fixture::{Fixture, TASK, answer, eventually};
use serde_json::Value;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

const NEXT_TASK: &str = "lessons/numbers/triple/src/task.rs";

pub struct Stream {
    grader: Child,
    lines: Receiver<String>,
}

impl Stream {
    fn start(course: &Fixture, args: &str) -> Self {
        Self::of(course, course.command(args))
    }

    pub fn of(course: &Fixture, mut command: Command) -> Self {
        command.stdin(Stdio::null()).stdout(Stdio::piped());
        command.stderr(File::create(course.root.join("stderr")).unwrap());
        let mut grader = command.spawn().unwrap();
        let output = BufReader::new(grader.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            output
                .lines()
                .try_for_each(|line| sender.send(line.unwrap()))
        });
        Self { grader, lines }
    }

    /// Watches `double`, and has had the starter's verdict.
    fn json(course: &Fixture) -> Self {
        let stream = Self::start(course, "watch double --format json");
        stream.expect("double", "todo");
        stream
    }

    fn line(&self) -> String {
        self.lines.recv_timeout(Duration::from_secs(300)).unwrap()
    }

    #[track_caller]
    pub fn expect(&self, id: &str, status: &str) {
        let document: Value = serde_json::from_str(&self.line()).unwrap();
        assert_eq!(document["version"], 1);
        assert_eq!(document["lessons"][0]["id"], id, "{document}");
        assert_eq!(document["lessons"][0]["status"], status, "{document}");
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        self.grader.kill().unwrap();
        self.grader.wait().unwrap();
    }
}

pub fn save(course: &Fixture, body: &str) {
    course.write("draft", answer(body));
    // Wine refuses to replace a file while the grader is reading it.
    eventually(|| fs::rename(course.root.join("draft"), course.root.join(TASK)).is_ok());
}

/// Saves an answer that never ends, and waits until it runs. It and a child of its own hold a lock
/// on the file that is returned.
pub fn save_endless(course: &Fixture) -> File {
    let (alive, started) = (course.root.join("alive"), course.root.join("started"));
    save(course, &course.lingering("loop { std::thread::park() }"));
    eventually(|| started.exists());
    let file = File::open(alive).unwrap();
    assert!(file.try_lock().is_err());
    file
}

/// Long enough for the watch to have looked, and to have graded what it should not.
fn pause() {
    thread::sleep(Duration::from_millis(300));
}

#[test]
fn each_new_content_gets_one_line() {
    let course = Fixture::new();
    let stream = Stream::json(&course);
    for (body, status) in [
        ("n * 2", "passed"),
        ("n +", "compile_error"),
        ("n", "failed"),
        ("n * 2", "passed"),
    ] {
        save(&course, body);
        stream.expect("double", status);
        course.write(TASK, answer(body));
        pause();
    }
    assert!(stream.lines.try_recv().is_err());
    assert_eq!(course.first("status")["status"], "passed");
}

#[test]
fn a_save_cancels_the_run_in_flight() {
    let course = Fixture::new();
    let stream = Stream::json(&course);
    let alive = save_endless(&course);
    save(&course, "n * 2");
    stream.expect("double", "passed");
    eventually(|| alive.try_lock().is_ok());
}

#[test]
fn a_file_that_is_empty_or_gone_for_a_moment_has_no_verdict() {
    let course = Fixture::new();
    let stream = Stream::json(&course);
    course.write(TASK, "");
    pause();
    course.write(TASK, answer("n"));
    stream.expect("double", "failed");
    course.remove(TASK);
    pause();
    course.write(TASK, answer("n * 2"));
    stream.expect("double", "passed");
    assert_eq!(course.read("stderr"), "");
}

#[test]
fn a_file_that_stays_empty_or_gone_is_reported_and_the_watch_goes_on() {
    let course = Fixture::new();
    let stream = Stream::json(&course);
    course.write(TASK, "");
    stream.expect("double", "compile_error");
    course.remove(TASK);
    eventually(|| course.read("stderr").contains("task.rs is missing"));
    save(&course, "n * 2");
    stream.expect("double", "passed");
}

#[test]
fn saves_are_seen_without_file_events() {
    let course = Fixture::new();
    // Writing through a link in another folder raises no event in the watched one.
    fs::hard_link(course.root.join(TASK), course.root.join("link")).unwrap();
    let stream = Stream::json(&course);
    course.write("link", answer("n * 2"));
    stream.expect("double", "passed");
}

#[test]
fn cargos_lock_holds_no_verdict_up() {
    let course = Fixture::new();
    course.write("target/debug/.cargo-lock", "");
    let lock = File::open(course.root.join("target/debug/.cargo-lock")).unwrap();
    lock.lock().unwrap();
    let stream = Stream::json(&course);
    save(&course, "n * 2");
    stream.expect("double", "passed");
}

#[test]
fn it_starts_at_the_first_unsolved_lesson_though_nothing_is_remembered() {
    let course = Fixture::new();
    save(&course, "n * 2");
    Stream::start(&course, "watch --format json").expect("triple", "todo");
}

#[test]
fn after_a_pass_saving_the_next_lesson_leads_there() {
    let course = Fixture::new();
    let stream = Stream::start(&course, "watch --format json");
    stream.expect("double", "todo");
    save(&course, "n * 2");
    stream.expect("double", "passed");
    course.write(NEXT_TASK, answer("n * 3"));
    stream.expect("triple", "passed");
}

#[test]
fn text_in_a_pipe_has_no_escape_byte() {
    let course = Fixture::new();
    save(&course, "println!(\"\\x1b[31m\"); n");
    let stream = Stream::start(&course, "watch");
    let mut text = String::new();
    while !text.contains("Case:") {
        text += &stream.line();
    }
    assert!(
        text.contains("The result is wrong.") && !text.contains('\x1b'),
        "{text}"
    );
}

#[test]
fn a_broken_set_up_ends_the_stream() {
    let course = Fixture::new();
    course.write(crate::fixture::SHARED, "broken");
    course
        .run("watch --format json")
        .exits(2)
        .says("cargo cannot build the course");
}
