//! The real course as it reaches people. These build it from cold, so `.ci/slow-tests` runs them.

use crate::export::contents;
use crate::fixture::{Fixture, Run};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// One for all these tests, so that registry crates are compiled once.
fn target() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("shipping")
}

/// Cargo would take a package under the checkout for a member of its workspace.
fn outside(name: &str) -> Fixture {
    let root = env::temp_dir().join(format!("grader-{}-{name}", std::process::id()));
    fs::create_dir(&root).unwrap();
    Fixture { root }
}

fn run(folder: &Fixture, line: &str) -> Run {
    let mut words = line.split(' ');
    let mut command = Command::new(words.next().unwrap());
    command.args(words).current_dir(&folder.root);
    Run::of(command.env("CARGO_TARGET_DIR", target()))
}

fn export(name: &str, options: &str) -> Fixture {
    let handout = outside(name);
    let mut command = handout.command(&format!("export {options}"));
    Run::of(command.arg(&handout.root).current_dir(checkout())).exits(0);
    handout
}

/// The solutions and mistakes that `haystack` holds, whole or by their comments.
fn leaks(haystack: &str) -> Vec<String> {
    let mut found = Vec::new();
    for (path, text) in contents(&checkout().join("solutions")) {
        let place: Vec<_> = path.split('/').take(2).collect();
        let starter = checkout()
            .join("lessons")
            .join(place.join("/"))
            .join(".starter.rs");
        // The lesson template is among the solutions, and has no starter in `lessons/`.
        let starter = fs::read_to_string(starter).unwrap_or_default();
        let is_own =
            |line: &&str| line.starts_with("// ") && line.len() > 70 && !starter.contains(line);
        if haystack.contains(&text)
            || text
                .lines()
                .map(str::trim)
                .filter(is_own)
                .any(|line| haystack.contains(line))
        {
            found.push(path);
        }
    }
    found
}

fn built_grader() -> String {
    String::from_utf8_lossy(&fs::read(target().join("debug/grader")).unwrap()).into()
}

#[test]
#[ignore = "builds the course from cold"]
fn a_handout_works_and_holds_no_solution() {
    let handout = export("handout", "--section aggregation");
    let whole: String = contents(&export("whole", "").root).into_values().collect();
    assert_eq!(leaks(&whole), [""; 0]);
    let staff: String = contents(&export("staff", "--with-solutions").root)
        .into_values()
        .collect();
    assert!(leaks(&staff).contains(&"aggregation/mean/task.rs".into()));

    run(&handout, "cargo run --locked").exits(0).says("Count");
    let grader = built_grader();
    assert!(grader.contains(&handout.read("lessons/aggregation/mean/.starter.rs")));
    assert_eq!(leaks(&grader), [""; 0]);

    let lesson = "cargo test --locked -p lesson-mean";
    run(&handout, lesson).exits(101).says("test result: FAILED");
    let solution = fs::read(checkout().join("solutions/aggregation/mean/task.rs")).unwrap();
    handout.write("lessons/aggregation/mean/src/task.rs", solution);
    run(&handout, lesson).exits(0);
    handout.edit(
        "lessons/aggregation/mean/hints.md",
        "## Hint 1",
        "## Hint 1\n\nThink.",
    );
    handout.write("lessons/aggregation/notes/today.md", "");
    let again = run(&handout, "cargo run --locked -- status").exits(0);
    assert!(
        !again.stderr.contains("Compiling"),
        "a save or a hint rebuilt the grader"
    );
    run(&handout, "cargo test --locked").exits(0);

    let next = export("next", "--section keys");
    run(
        &handout,
        &format!("cargo run --locked -- update {}", next.root.display()),
    )
    .exits(0);
    run(&handout, "cargo run --locked -- check mean").exits(0);
}

/// The commit of release 0.1.0.
const RELEASE: &str = "a4fdf25";

#[test]
#[ignore = "builds two releases from cold, and needs the git history"]
fn a_handout_of_the_first_release_updates_itself() {
    const MEAN: &str = "lessons/aggregation/mean/src/task.rs";
    let (release, handout) = (outside("release"), outside("old-handout"));
    let mut archive = Command::new("git");
    archive
        .args(["archive", RELEASE, "--output"])
        .arg(release.root.join("all.tar"));
    Run::of(archive.current_dir(checkout())).exits(0);
    run(&release, "tar -xmf all.tar").exits(0);
    let older = outside("older");
    for to in [&handout, &older].map(|folder| folder.root.display()) {
        let export = format!("cargo run --locked -- export {to} --section aggregation");
        run(&release, &export).exits(0);
    }
    let answer = release.read("solutions/aggregation/mean/task.rs");
    handout.write(MEAN, &answer);

    // The old grader takes in the first of these, which lacks the lessons that the student has.
    for options in ["--section keys", ""] {
        let newer = export("newer", options);
        let update = |from: &Fixture| {
            run(
                &handout,
                &format!("cargo run -- update {}", from.root.display()),
            )
        };
        let report = update(&newer).exits(0).stdout;
        assert!(!report.contains("you had changed"), "{report}");
        update(&older).exits(2).says("older than your copy");
        run(&handout, "cargo run -- check mean").exits(0);
        run(&handout, "cargo test -p lesson-mean").exits(0);
        assert_eq!(handout.read(MEAN), answer);
    }
}

/// Has the grader that is installed in `home` write the course, and tries that.
fn init_and_pass(home: &Fixture) -> Fixture {
    let grader = |args: &str| format!("{}/bin/grader {args}", home.root.display());
    let course = outside("course");
    run(&course, &grader("init ."))
        .exits(0)
        .says("with solutions");
    run(&course, &grader("solutions apply mean")).exits(0);
    run(&course, &grader("check mean")).exits(0);
    course
}

fn copy_of_checkout() -> Fixture {
    let source = export("source", "--with-solutions");
    source.remove(".handout.json");
    source
}

#[test]
#[ignore = "builds the course from cold"]
fn a_grader_installed_from_git_needs_no_checkout() {
    let (source, home) = (copy_of_checkout(), outside("home"));
    for git in [
        "init",
        "add .",
        "-c user.name=test -c user.email=test@example.org commit -m Course",
    ] {
        run(&source, &format!("git {git}")).exits(0);
    }
    let from = format!("--git file://{}", source.root.display());
    run(
        &home,
        &format!("cargo install --debug --locked --root . {from} grader"),
    )
    .exits(0);
    drop(source);
    init_and_pass(&home);
}

#[test]
#[ignore = "builds the course from cold"]
fn the_packages_need_no_checkout() {
    let (source, home) = (copy_of_checkout(), outside("home"));
    source.write(
        ".ci/package",
        fs::read(checkout().join(".ci/package")).unwrap(),
    );
    run(&source, "bash .ci/package").exits(0);
    drop(source);
    let version = env!("CARGO_PKG_VERSION");
    for name in ["grader", "mini-pipeline"] {
        let file = target().join(format!("package/{name}-{version}.crate"));
        // With `-m` the files are newer than what an earlier run built from them.
        Run::of(
            Command::new("tar")
                .arg("-xmf")
                .arg(file)
                .current_dir(&home.root),
        )
        .exits(0);
    }
    run(
        &home,
        &format!("cargo install --debug --locked --root . --path grader-{version}"),
    )
    .exits(0);
    fs::remove_dir_all(home.root.join(format!("grader-{version}"))).unwrap();
    run(&init_and_pass(&home), "cargo run --locked -- check mean").exits(0);

    let dependency = format!("[dependencies]\nmini-pipeline.path = \"mini-pipeline-{version}\"\n");
    home.write(
        "Cargo.toml",
        format!("[package]\nname = \"user\"\nedition = \"2024\"\n{dependency}"),
    );
    home.write("src/main.rs", PROGRAM);
    run(&home, "cargo run").exits(0).says("[5.5]");
}

const PROGRAM: &str = r#"use mini_pipeline::prelude::*;
fn main() {
    let mean = Pipeline::new().apply(Create::of(1..=10)).apply(Mean::globally());
    println!("{:?}", mean.collect().unwrap());
}"#;
