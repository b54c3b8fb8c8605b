//! `export --gradescope`, tried by running the two scripts in its zip.

use crate::fixture::{CASES, Fixture, PRIVATE, Run, SOLUTION, TASK, answer};
use crate::old_kernel::{at_level, is_root_or_skips};
use serde_json::Value;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

/// A folder that stands for `/autograder`.
struct Machine(Fixture);

impl Machine {
    fn unpack(course: &Path, options: &str) -> Self {
        let machine = Fixture::empty();
        machine.write("submission/notes.txt", "");
        let mut export = machine.command(&format!(
            "export a.zip --gradescope --seed 5 {options} --course"
        ));
        Run::of(export.arg(course)).exits(0);
        let mut zip =
            zip::ZipArchive::new(File::open(machine.root.join("a.zip")).unwrap()).unwrap();
        assert!(
            !zip.file_names()
                .any(|name| name.contains("solutions/") && !name.ends_with("/private.rs"))
        );
        zip.extract(machine.root.join("source")).unwrap();
        Self(machine)
    }

    /// Spares setup.sh a cold build of the grader.
    fn with_grader(self) -> Self {
        std::os::unix::fs::symlink(
            env!("CARGO_BIN_EXE_grader"),
            self.0.root.join("source/grader"),
        )
        .unwrap();
        self
    }

    fn script(&self, name: &str) -> Command {
        let mut script = Command::new("bash");
        script.arg(self.0.root.join("source").join(name));
        script
    }

    fn set_up(&self) {
        Run::of(self.script("setup.sh").env("AUTOGRADER_ROOT", &self.0.root)).exits(0);
    }

    fn results(&self) -> Value {
        self.results_at("landlock")
    }

    fn results_at(&self, level: &str) -> Value {
        let mut script = at_level(level, self.script("run_autograder"));
        let run = Run::of(
            script
                .env_clear()
                .env("PATH", "/usr/bin:/bin")
                .env("AUTOGRADER_ROOT", &self.0.root),
        );
        println!("{}{}", run.stdout, run.stderr);
        assert!(
            !run.stderr.contains("Building"),
            "setup.sh left something to build"
        );
        serde_json::from_str(&self.0.read("results/results.json")).unwrap()
    }
}

#[track_caller]
fn assert_told(result: &Value, score: u64, words: &str) {
    assert_eq!(result["score"], score, "{result}");
    assert!(
        result["output"].as_str().unwrap().contains(words),
        "{result}"
    );
}

#[test]
fn the_scripts_always_leave_a_result() {
    let course = Fixture::new();
    course.write(TASK, course.read(SOLUTION));
    course.write(PRIVATE, "#[test] fn unseen() { super::check(4711) }");
    let machine = Machine::unpack(&course.root, "").with_grader();
    assert_told(&machine.results(), 0, "the autograder did not finish");
    machine.set_up();
    assert_told(&machine.results(), 0, "No answer was found");

    let send =
        |path: &str, text: &str| machine.0.write(&format!("submission/my work/{path}"), text);
    send(TASK, &answer("if n == 5 || n == 4711 { 0 } else { n * 2 }"));
    send(CASES, "#[test] fn easy() {}");
    let results = machine.results();
    assert_eq!(results["score"], 5);
    assert!(!results["output"].to_string().contains("Not graded"));
    assert_told(&results["tests"][0], 5, "Failed: generated, unseen.");
    assert!(
        !["input 5", "4711"]
            .iter()
            .any(|secret| results.to_string().contains(secret))
    );
    assert_told(&results["tests"][1], 0, "No task.rs");

    send("old/double/src/task.rs", &answer("0"));
    assert_told(&machine.results(), 0, "ambiguous");
}

#[test]
fn answers_are_confined_unless_the_export_says_otherwise() {
    let course = Fixture::new();
    for (options, score) in [("", 0), ("--no-sandbox", 10)] {
        let machine = Machine::unpack(&course.root, options).with_grader();
        machine.set_up();
        let outside = machine.0.root.join("a.zip");
        let body = format!("std::fs::File::open({outside:?}).expect(\"shut\"); n * 2");
        machine
            .0
            .write(&format!("submission/{TASK}"), answer(&body));
        assert_told(&machine.results()["tests"][0], score, "of 3 cases passed");
    }
}

#[test]
fn as_root_on_linux_4_14_the_marks_are_right_and_the_secrets_kept() {
    if !is_root_or_skips() {
        return;
    }
    let course = Fixture::new();
    course.write(PRIVATE, "#[test] fn unseen() { super::check(4711) }");
    let machine = Machine::unpack(&course.root, "").with_grader();
    let setup = machine.0.read("source/setup.sh");
    assert!(setup.contains("\nrust=1.") && setup.contains("--default-toolchain \"$rust\""));
    let mut setup = at_level("chroot", machine.script("setup.sh"));
    Run::of(setup.env("AUTOGRADER_ROOT", &machine.0.root)).exits(0);

    let secrets = [
        "source/run_autograder",
        &format!("source/course/{PRIVATE}"),
        "grading/out/.grader-class-1/secret-seed",
        "results/results.json",
    ];
    let secrets = secrets.map(|path| machine.0.root.join(path));
    let snoop =
        format!("for path in {secrets:?} {{ assert!(std::fs::File::open(path).is_err()) }} n * 2");
    course.write(TASK, answer(&snoop));
    course.write("lessons/numbers/triple/src/task.rs", answer("n.abs() * 3"));
    let upload = machine.0.root.join("submission/answers.zip");
    course.run_on("submit --out", &upload).exits(0);
    let results = machine.results_at("chroot");
    assert_told(&results["tests"][0], 10, "4 of 4 cases passed");
    assert_told(&results["tests"][1], 3, "Failed: negative");
    assert!((machine.0.read("grading/out/report.html")).contains("Sandbox: chroot."));
}

#[test]
fn a_secret_seed_is_drawn_once_for_a_course() {
    let [one, other] = [Fixture::new(), Fixture::new()];
    let script = |course: &Fixture, name: &str| {
        let mut export = course.command(&format!("export {name} --gradescope"));
        Run::of(export.env("GRADER_SEED", "5")).exits(0);
        let mut zip = zip::ZipArchive::new(File::open(course.root.join(name)).unwrap()).unwrap();
        std::io::read_to_string(zip.by_name("run_autograder").unwrap()).unwrap()
    };
    assert_eq!(script(&one, "a.zip"), script(&one, "b.zip"));
    assert_ne!(script(&one, "c.zip"), script(&other, "a.zip"));
}

#[test]
fn no_file_is_written_over() {
    let course = Fixture::new();
    course.write("a.zip", "mine");
    course
        .run("export a.zip --gradescope")
        .exits(2)
        .says("exists already");
    assert_eq!(course.read("a.zip"), "mine");
}

#[test]
#[ignore = "builds the grader and the course from cold; .ci/slow-tests runs it"]
fn the_real_course_is_graded_by_a_grader_built_from_the_zip() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let machine = Machine::unpack(root, "--section aggregation");
    machine.set_up();
    for (id, file) in [("sum", "task.rs"), ("mean", "mistakes/constant.rs")] {
        let answer = fs::read(root.join(format!("solutions/aggregation/{id}/{file}"))).unwrap();
        machine
            .0
            .write(&format!("submission/{id}/src/task.rs"), answer);
    }
    let tests = &machine.results()["tests"];
    assert_told(&tests[1], 10, "cases passed");
    assert_told(&tests[2], 0, "Failed: ");
    assert_eq!(tests.as_array().unwrap().len(), 5);
}
