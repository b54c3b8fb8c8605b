//! All that a learner does, on the real course, with an installed grader and spaces in every path.
//! `.ci/platforms` runs this under wine, and the hosted workflow on each system.

use crate::fixture::{Fixture, Run, eventually};
use crate::watch_stream::Stream;
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

const TASK: &str = "lessons/aggregation/mean/src/task.rs";
const RIGHT: &str = "input.apply(Mean::globally())";
const WRONG: &str = "input.apply(Map::new(|reading: i32| f64::from(reading)))";
const ENDLESS: &str = "loop { std::hint::black_box(&input); }";

#[test]
#[ignore = "builds the course from cold"]
fn a_learner_works_through_the_course() {
    let learner = Learner::install();
    for (name, step) in [
        ("cargo test -p", Learner::uses_cargo_test as fn(&Learner)),
        ("check", Learner::checks),
        ("watch", Learner::watches),
        ("hint, reset and solutions", Learner::gets_help),
        ("submit", Learner::submits),
        ("update", Learner::updates),
        ("check --all", Learner::solves_everything),
    ] {
        step(&learner);
        println!("works: {name}");
    }
}

struct Learner {
    tools: Fixture,
    course: Fixture,
}

/// The name is the same in every run, so that registry crates are built once.
fn place(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

fn empty_folder(name: &str) -> Fixture {
    let root = place(name);
    fs::remove_dir_all(&root).ok();
    fs::create_dir_all(&root).unwrap();
    Fixture { root }
}

impl Learner {
    fn install() -> Self {
        let (tools, course) = (empty_folder("my tools"), empty_folder("my course"));
        // This is what `cargo install` does once it has built the program.
        let built = Path::new(env!("CARGO_BIN_EXE_grader"));
        fs::copy(built, tools.root.join(built.file_name().unwrap())).unwrap();
        let learner = Self { tools, course };
        learner.run("init .").exits(0);
        learner
    }

    fn command_of(&self, program: &Path, args: &str) -> Command {
        let mut command = self.course.command_of(program, args);
        command.env("CARGO_TARGET_DIR", place("my builds"));
        command
    }

    fn grader(&self, args: &str) -> Command {
        self.command_of(&self.tools.root.join("grader"), args)
    }

    #[track_caller]
    fn run(&self, args: &str) -> Run {
        let run = Run::of(&mut self.grader(args));
        let all = format!("{}{}", run.stdout, run.stderr);
        for misspelt in [r"\\?\", r"lessons\", r"\src", r"src\"] {
            assert!(!all.contains(misspelt), "{all}");
        }
        run
    }

    fn save(&self, body: &str) {
        let signature = "pub fn apply_transform(input: PCollection<i32>) -> PCollection<f64>";
        let answer = format!("use mini_pipeline::prelude::*;\r\n{signature} {{ {body} }}\r\n");
        self.course.write(TASK, answer);
    }

    fn uses_cargo_test(&self) {
        let test = || Run::of(&mut self.command_of("cargo".as_ref(), "test -p lesson-mean"));
        let starter = test()
            .exits(101)
            .says(&format!("replace the todo!() in {TASK}"));
        assert!(!(starter.stdout + &starter.stderr).contains("panicked"));

        let limits = self.course.read("course.yaml");
        self.course
            .edit("course.yaml", "test_seconds: 10", "test_seconds: 3");
        for (body, words) in [
            (WRONG, "The result is wrong"),
            (
                "drop(input); std::process::exit(0)",
                "must return, not exit",
            ),
            (ENDLESS, "Still running after 3 s"),
        ] {
            self.save(body);
            test().exits(101).says("✗ mean").says(words);
        }
        self.course.write("course.yaml", limits);
        self.save(RIGHT);
        test().exits(0).says("test result: ok");
    }

    fn checks(&self) {
        // Grading the starter builds a library that later answers are linked with.
        let starter = self.course.read(&TASK.replace("src/task", ".starter"));
        self.course.write(TASK, starter);
        self.run("check mean").exits(1).says("to do");
        self.save(&format!("assert!(cfg!(grader_library)); {RIGHT}"));
        self.run("check mean").exits(0);
        self.save("input +");
        self.run("check mean")
            .exits(1)
            .says(&format!("--> {TASK}:2"));
        self.save(WRONG);
        self.run("check mean").exits(1).says(TASK);

        let started = self.course.root.join("started");
        self.save(&format!(
            "std::fs::write({started:?}, []).unwrap(); {ENDLESS}"
        ));
        let mut killed = self
            .grader("check mean")
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        eventually(|| started.exists());
        killed.kill().unwrap();
        killed.wait().unwrap();
        self.save(RIGHT);
        self.run("check mean").exits(0);
    }

    fn watches(&self) {
        self.save(WRONG);
        let stream = Stream::of(&self.course, self.grader("watch mean --format json"));
        stream.expect("mean", "failed");
        self.save(RIGHT);
        stream.expect("mean", "passed");
    }

    fn gets_help(&self) {
        let mine = self.course.read(TASK);
        self.run("show mean").exits(0).says("mean");
        self.run("hint mean").exits(0).says("Hint 1");
        self.run("solutions show mean --yes").exits(0).says(RIGHT);
        self.run("reset mean").exits(0);
        assert!(self.course.read(TASK).contains("todo!"));
        self.run("reset mean --undo").exits(0);
        assert_eq!(self.course.read(TASK), mine);
    }

    fn submits(&self) {
        self.run("submit --out answers.zip").exits(0);
        let upload = fs::File::open(self.course.root.join("answers.zip")).unwrap();
        let mut upload = zip::ZipArchive::new(upload).unwrap();
        let answer = std::io::read_to_string(upload.by_name(TASK).unwrap()).unwrap();
        assert_eq!(answer, self.course.read(TASK));
    }

    fn updates(&self) {
        const HINTS: &str = "lessons/aggregation/mean/hints.md";
        let mine = self.course.read(TASK);
        self.run("update .")
            .exits(2)
            .says("the course being updated");
        let newer = empty_folder("week 2");
        Run::of(self.grader("init").arg(&newer.root)).exits(0);
        newer.edit(HINTS, "## Hint 1", "## Hint 1\n\nThis is new.");
        Run::of(self.grader("update").arg(&newer.root)).exits(0);
        assert!(self.course.read(HINTS).contains("This is new."));
        assert_eq!(self.course.read(TASK), mine);
    }

    fn solves_everything(&self) {
        let mine = self.course.read(TASK);
        self.run("solutions apply").exits(0);
        let report = self.run("check --all --format json").exits(0).stdout;
        let report: Value = serde_json::from_str(&report).unwrap();
        let lessons = report["lessons"].as_array().unwrap();
        assert!(lessons.iter().all(|lesson| lesson["status"] == "passed"));
        println!("{} lessons pass on {}", lessons.len(), env::consts::OS);
        self.run("solutions restore").exits(0);
        assert_eq!(self.course.read(TASK), mine);
    }
}
