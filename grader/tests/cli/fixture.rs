//! A course of two lessons, `double` and `triple`, written afresh for each test.

// Some of this serves only the tests of the sandbox.
#![cfg_attr(
    not(all(target_os = "linux", target_arch = "x86_64")),
    allow(dead_code)
)]

use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;
use std::{env, fs, process, thread};

pub const TASK: &str = "lessons/numbers/double/src/task.rs";
pub const CASES: &str = "lessons/numbers/double/src/grader.rs";
pub const SOLUTION: &str = "solutions/numbers/double/task.rs";
pub const PRIVATE: &str = "solutions/numbers/double/private.rs";
pub const SHARED: &str = "lessons/shared/compare/src/lib.rs";

const COURSE: &str = "version: 1
title: Arithmetic
limits:
  test_seconds: 20
  compile_seconds: 120
  memory_mib: 128
sections:
  - id: numbers
    title: Numbers
    lessons:
      - { id: double, title: Double, points: 10 }
      - { id: triple, title: Triple, points: 5 }
";

const MAIN: &str = r#"#[cfg(test)]
mod grader;
mod task;

fn main() {
    let result: i64 = task::scale(4);
    println!("{result}");
}
"#;

const COMPARE: &str = r#"pub fn same(input: i64, expected: i64, got: i64) {
    assert!(expected == got, "The result is wrong.\n\n  input {input}   expected {expected}   got {got}");
}
"#;

const GRADER: &str = r#"fn check(input: i64) {
    compare::same(input, input * FACTOR, crate::task::scale(input));
}
mod fixed {
    #[test]
    fn case_1_zero() { super::check(0) }
    #[test]
    fn case_2_negative() { super::check(-4) }
}
#[test]
fn generated() {
    assert_eq!(std::env::var("GRADER").as_deref(), Ok("1"));
    check(std::env::var("GRADER_SEED").map_or(77, |seed| seed.parse().unwrap()));
}
"#;

pub fn answer(body: &str) -> String {
    format!("pub fn scale(n: i64) -> i64 {{\n    {body}\n}}\n")
}

pub struct Fixture {
    pub root: PathBuf,
}

pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Fixture {
    pub fn empty() -> Self {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let name = format!(
            "cours é, {}-{}",
            process::id(),
            COUNT.fetch_add(1, Ordering::Relaxed)
        );
        Self {
            root: Path::new(env!("CARGO_TARGET_TMPDIR")).join(name),
        }
    }

    pub fn new() -> Self {
        let course = Self::empty();
        let package = |name: &str| format!("[package]\nname = \"{name}\"\nedition = \"2024\"\n");
        course.write("course.yaml", COURSE);
        course.write("Cargo.toml", "[workspace]\nresolver = \"3\"\nmembers = [\"lessons/*/*\"]\n[profile.dev]\ndebug = false\n");
        course.write("lessons/shared/compare/Cargo.toml", package("compare"));
        course.write(SHARED, COMPARE);
        for (id, factor) in [("double", "2"), ("triple", "3")] {
            let starter = answer("todo!(\"scale {n}\")");
            let manifest = package(&format!("lesson-{id}"))
                + "[dev-dependencies]\ncompare.path = \"../../shared/compare\"\n";
            for (name, contents) in [
                ("Cargo.toml", manifest.as_str()),
                ("README.md", "Scale a number.\n"),
                ("hints.md", "## Hint 1\n## Hint 2\n## Hint 3\n"),
                (".starter.rs", &starter),
                ("src/task.rs", &starter),
                ("src/main.rs", MAIN),
                ("src/grader.rs", &GRADER.replace("FACTOR", factor)),
            ] {
                course.write(&format!("lessons/numbers/{id}/{name}"), contents);
            }
            course.write(
                &format!("solutions/numbers/{id}/task.rs"),
                answer(&format!("n * {factor}")),
            );
            for (name, case, body) in [
                ("constant", "generated", "0"),
                ("add", "zero", "n + 2"),
                ("square", "negative", "n * n"),
                ("same", "negative", "n"),
            ] {
                course.write(
                    &format!("solutions/numbers/{id}/mistakes/{name}.rs"),
                    format!("// Caught by: {case}\n{}", answer(body)),
                );
            }
        }
        course
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).unwrap()
    }

    pub fn remove(&self, path: &str) {
        fs::remove_file(self.root.join(path)).unwrap();
    }

    pub fn edit(&self, path: &str, from: &str, to: &str) {
        let before = self.read(path);
        assert!(before.contains(from), "{path} lacks {from}");
        self.write(path, before.replace(from, to));
    }

    pub fn command(&self, args: &str) -> Command {
        self.command_of(env!("CARGO_BIN_EXE_grader").as_ref(), args)
    }

    /// Starts it as a shell would, without what cargo sets for the programs that it runs.
    pub fn command_of(&self, program: &Path, args: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(args.split_whitespace())
            .current_dir(&self.root);
        for variable in ["CARGO_TARGET_DIR", "CARGO_PKG_NAME", "GRADER_SEED"] {
            command.env_remove(variable);
        }
        // On Windows, these folders would find the standard library for a grader that did not.
        let path = env::var_os("PATH").unwrap();
        let path =
            env::split_paths(&path).filter(|folder| !folder.iter().any(|part| part == "rustlib"));
        command.env("PATH", env::join_paths(path).unwrap());
        command
    }

    /// An answer's body that starts its own program again, and goes on with `then`. Both processes
    /// hold a lock on the file `alive` for as long as they live. The file `started` says that they do.
    pub fn lingering(&self, then: &str) -> String {
        self.write("alive", "");
        let [alive, started] = ["alive", "started"].map(|name| self.root.join(name));
        format!(
            r#"use std::{{env, fs, process::{{Command, Stdio}}, thread::sleep, time::Duration}};
            let file = fs::File::open({alive:?}).unwrap(); file.lock_shared().unwrap();
            if env::var_os("LINGER").is_some() {{ fs::write({started:?}, "").unwrap(); sleep(Duration::from_secs(100)); }}
            Command::new(env::current_exe().unwrap()).arg("generated").env("LINGER", "1")
                .stdin(Stdio::null()).stdout(Stdio::null()).spawn().unwrap();
            while !fs::exists({started:?}).unwrap() {{ sleep(Duration::from_millis(10)) }}
            {then}"#
        )
    }

    pub fn run(&self, args: &str) -> Run {
        Run::of(&mut self.command(args))
    }

    /// Runs a command whose last argument is a folder.
    pub fn run_on(&self, args: &str, folder: &Path) -> Run {
        Run::of(self.command(args).arg(folder))
    }

    pub fn cargo(&self, args: &str) -> Run {
        Run::of(
            Command::new("cargo")
                .args(args.split(' '))
                .current_dir(&self.root),
        )
    }

    pub fn spawn(&self, args: &str) -> Child {
        self.command(args)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap()
    }

    /// The JSON entry of the first lesson that a command reports on.
    pub fn first(&self, args: &str) -> Value {
        let run = self.run(&format!("{args} --format json"));
        let document: Value = serde_json::from_str(&run.stdout).expect(&run.stderr);
        document["lessons"][0].clone()
    }

    /// Grades `body` as the answer to `double`.
    pub fn grade(&self, body: &str) -> Value {
        self.write(TASK, answer(body));
        self.first("check double")
    }
}

impl Drop for Fixture {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.root).ok();
    }
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        let all = format!("{}{}", self.stdout, self.stderr);
        assert!(all.contains(words), "expected `{words}` in:\n{all}");
        self
    }
}

#[track_caller]
pub fn assert_verdict(lesson: &Value, status: &str, words: &str) {
    assert_eq!(lesson["status"], status, "{lesson}");
    assert!(
        lesson["message"].as_str().unwrap().contains(words),
        "{lesson}"
    );
}

#[track_caller]
pub fn eventually(mut happened: impl FnMut() -> bool) {
    for _ in 0..15_000 {
        if happened() {
            return;
        }
        thread::sleep(Duration::from_millis(20));
    }
    panic!("it never happened");
}
