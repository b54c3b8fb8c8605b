//! `export` and `init`.

use crate::fixture::{Fixture, SOLUTION, TASK, answer};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// The fixture, with `triple` in a second section.
pub fn two_sections() -> Fixture {
    let course = Fixture::new();
    let heading = "  - id: more\n    title: 'More: \"yes\"'\n    lessons:\n      - { id: triple";
    course.edit("course.yaml", "      - { id: triple", heading);
    move_lesson(&course, "numbers/triple", "more/triple");
    course
}

pub fn move_lesson(course: &Fixture, from: &str, to: &str) {
    for top in ["lessons", "solutions"].map(|top| course.root.join(top)) {
        fs::create_dir_all(top.join(to).parent().unwrap()).unwrap();
        fs::rename(top.join(from), top.join(to)).unwrap();
    }
}

pub fn export(course: &Fixture, options: &str) -> Fixture {
    let handout = Fixture::empty();
    course
        .run_on(&format!("export {options}"), &handout.root)
        .exits(0);
    handout
}

/// Every file under `root`, by its path from there. A handout's record lacks the time of its export.
pub fn contents(root: &Path) -> BTreeMap<String, String> {
    let (mut all, mut waiting) = (BTreeMap::new(), vec![root.to_owned()]);
    while let Some(path) = waiting.pop() {
        if path.is_dir() {
            waiting.extend(
                fs::read_dir(path)
                    .unwrap()
                    .map(|entry| entry.unwrap().path()),
            );
        } else {
            let name = path
                .strip_prefix(root)
                .unwrap()
                .to_str()
                .unwrap()
                .replace('\\', "/");
            let mut text = String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
            if name == ".handout.json" {
                text = (text.lines().filter(|line| !line.contains("\"exported\""))).collect();
            }
            all.insert(name, text);
        }
    }
    all
}

#[test]
fn nothing_of_the_instructors_travels_even_while_solutions_are_swapped_in() {
    let course = Fixture::new();
    let clean = contents(&export(&course, "").root);
    course.write(TASK, answer("n + n"));
    course.run("solutions apply").exits(0);
    course.edit("course.yaml", "sections:", "# For my eyes only\nsections:");
    let strays = "src/task.rs~ src/task.rs.orig src/task_old.rs src/#task.rs# src/.task.rs.swp \
                  src/backup/mod.rs NOTES.md target/debug/x tests/mine.rs ../draft/README.md \
                  ../../shared/compare/src/lib.rs.orig ../../shared/compare/src/mine.rs";
    for stray in strays.split(' ') {
        course.write(&format!("lessons/numbers/double/{stray}"), answer("n * 2"));
    }
    for stray in
        ".git/HEAD .ci/run .cargo-husky/lib.rs target/x docs/answers.md marks.csv".split(' ')
    {
        course.write(stray, answer("n * 2"));
    }
    assert_eq!(contents(&export(&course, "").root), clean);
    assert_eq!(
        clean[TASK],
        course.read("lessons/numbers/double/.starter.rs")
    );
    assert!(
        clean
            .values()
            .all(|text| !text.contains("n * 2") && !text.contains("Caught by"))
    );
}

#[cfg(unix)]
#[test]
fn a_link_never_travels_and_one_that_is_needed_is_refused() {
    let course = Fixture::new();
    let link =
        |name: &str| std::os::unix::fs::symlink(course.root.join(SOLUTION), course.root.join(name));
    course.edit(crate::fixture::CASES, "mod fixed", "mod helper;\nmod fixed");
    fs::create_dir(course.root.join("lessons/numbers/double/src/grader")).unwrap();
    link("lessons/numbers/double/src/grader/helper.rs").unwrap();
    course
        .run("export out")
        .exits(2)
        .says("file not found for module `helper`");
    course.remove("lessons/numbers/double/.starter.rs");
    link("lessons/numbers/double/.starter.rs").unwrap();
    course
        .run("export out")
        .exits(2)
        .says(".starter.rs is missing or is a link");
    assert!(!course.root.join("out").exists());
}

#[test]
fn chosen_sections_stand_alone() {
    let course = two_sections();
    let cases = "lessons/more/triple/src/grader.rs";
    course.edit(cases, "mod fixed", "mod helper;\nmod fixed");
    course.write(
        "lessons/more/triple/src/grader/helper.rs",
        r#"const _: &str = include_str!("data/a b.txt");"#,
    );
    course.write("lessons/more/triple/src/grader/data/a b.txt", "1");
    course.write(
        "docs/guide.md",
        "[`double` it](../lessons/numbers/double/README.md#top) [up](../lessons/more)",
    );
    let readme = "[a](docs/guide.md) [b](https://example.org) [c](#c) `[d](e)` ";
    course.write("README.md", format!("{readme}[f]({SOLUTION})"));
    course.cargo("generate-lockfile --offline").exits(0);

    let handout = export(&course, "--section MORE");
    assert!(!handout.root.join("lessons/numbers").exists());
    assert_eq!(handout.read("README.md"), format!("{readme}f"));
    assert_eq!(
        handout.read("docs/guide.md"),
        "`double` it [up](../lessons/more)"
    );
    handout.cargo("metadata --locked --offline").exits(0);
    assert_eq!(handout.first("check")["status"], "todo");
    handout.run("status").exits(0).says("More: \"yes\"");
    handout
        .run("verify")
        .exits(2)
        .says("handout without solutions");
}

#[test]
fn the_compiler_says_which_files_a_lesson_needs() {
    let course = Fixture::new();
    let code = "mod util {\n    pub mod data;\n}\n\
                macro_rules! declare { ($name:ident) => { mod $name; } }\ndeclare!(made);\n\
                const _: &str = include_str!(concat!(\"a \", \"b.txt\"));\nmod task;";
    course.edit("lessons/numbers/double/src/main.rs", "mod task;", code);
    let needed = ["util/data.rs", "made.rs", "a b.txt"]
        .map(|name| format!("lessons/numbers/double/src/{name}"));
    needed.iter().for_each(|path| course.write(path, ""));
    let (copy, handout) = (export(&Fixture::new(), ""), export(&course, ""));
    copy.run_on("update", &handout.root).exits(0);
    for path in &needed {
        assert!(
            handout.root.join(path).exists() && copy.root.join(path).exists(),
            "{path}"
        );
    }
    assert_eq!(handout.first("check")["status"], "todo");

    course.write("lessons/numbers/double/.starter.rs", answer("undefined"));
    course.run("export out").exits(2).says("would not build");
    assert!(!course.root.join("out").exists());
}

/// A limit on the size of files stands in for a full disk.
#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_nothing_behind() {
    let course = Fixture::new();
    let on_a_full_disk = |args: &str| {
        let mut shell = std::process::Command::new("sh");
        shell.args([
            "-c",
            &format!("trap '' XFSZ; ulimit -f 8; \"$0\" {args}"),
            env!("CARGO_BIN_EXE_grader"),
        ]);
        crate::fixture::Run::of(shell.current_dir(&course.root))
            .exits(2)
            .says("cannot write");
    };
    on_a_full_disk("init out");
    course.run("init out").exits(0);

    course.write(
        "lessons/numbers/double/.starter.rs",
        "// Long\n".repeat(4000),
    );
    let before = contents(&course.root.join("lessons"));
    on_a_full_disk("reset double");
    assert_eq!(contents(&course.root.join("lessons")), before);
}

#[test]
fn solutions_travel_when_asked_for() {
    let course = Fixture::new();
    let handout = export(&course, "--with-solutions");
    let solutions = |course: &Fixture| contents(&course.root.join("solutions"));
    assert_eq!(solutions(&handout), solutions(&course));
    assert_ne!(handout.read(TASK), handout.read(SOLUTION));
    handout.remove(SOLUTION);
    handout.run("verify").exits(1);
}

#[test]
fn a_wrong_folder_or_section_is_refused() {
    let course = Fixture::new();
    course.write("out/.mine", "mine");
    let before = contents(&course.root);
    for (args, words) in [
        ("export out", "out is not empty"),
        ("init out", "out is not empty"),
        ("export new --section number", "Did you mean `numbers`?"),
        ("export lessons/numbers/new", "Name a folder elsewhere"),
    ] {
        course.run(args).exits(2).says(words);
    }
    assert_eq!(contents(&course.root), before);
}

#[test]
#[ignore = "checks the real course from cold; .ci/slow-tests runs it"]
fn init_writes_what_export_would() {
    let (here, exported) = (Fixture::empty(), Fixture::empty());
    fs::create_dir_all(&here.root).unwrap();
    here.run("init .").exits(0);
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let options = if here.root.join("solutions").exists() {
        "--with-solutions"
    } else {
        ""
    };
    let mut command = here.command(&format!("export {options}"));
    crate::fixture::Run::of(command.arg(&exported.root).current_dir(root)).exits(0);
    // Only the record differs, and only where this course is itself part of a larger one.
    let [written, expected] = [&here, &exported].map(|course| {
        course.remove(".handout.json");
        contents(&course.root)
    });
    assert!(written.keys().eq(expected.keys()));
    assert!(written == expected);
}
