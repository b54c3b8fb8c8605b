//! Lessons, hints, solutions and help.

use crate::fixture::{Fixture, Run, TASK, answer};
use insta::assert_snapshot;
use unicode_width::UnicodeWidthStr;

const README: &str = "lessons/numbers/double/README.md";
const HINTS: &str = "lessons/numbers/double/hints.md";
const PAGE: &str = "# Double

A **number** goes in and _twice_ that number comes out, which takes so many words
that `scale` cannot be told on one line. See [Rust](https://rust-lang.org) and [hints](hints.md).

1. First &#27;[2J \x1b[2J
   - a nested item that is also far too long to be told within the eighty columns of one line
2. Second

> Vec<T> is text.

```text
a  ─┐
b  ─┴─ c
```

| In | Out |
|---|---|
| `2` | `4`, and a remark which goes on for long enough that this cell has to be wrapped |
| 3 |
";

#[test]
fn a_lesson_reads_the_same_however_it_was_saved() {
    let course = Fixture::new();
    course.write(README, PAGE);
    let clean = course.run("show").exits(0).stdout;
    assert_snapshot!("lesson", clean);
    course.write(README, format!("\u{feff}{}", PAGE.replace('\n', "\r\n")));
    assert_eq!(course.run("show").stdout, clean);
    assert_eq!(course.first("show DOUBLE")["markdown"], PAGE);
}

#[test]
fn wide_characters_count_as_two_columns() {
    let course = Fixture::new();
    let words = "数を二倍にします。".repeat(12);
    course.write(
        README,
        format!("{words}\n\n- {words}\n\n| 入力 | 出力 |\n|---|---|\n| {words} | {words} |\n"),
    );
    let page = course.run("show").exits(0).stdout;
    assert_eq!(page.matches('倍').count(), 48);
    assert!(page.lines().all(|line| line.width() <= 80), "{page}");

    course.edit("course.yaml", "title: Double", "title: 二倍にする");
    let screen = course.run("status").exits(0).stdout;
    let rows: Vec<_> = screen
        .lines()
        .filter(|line| line.ends_with("to do"))
        .collect();
    assert_eq!(rows[0].width(), rows[1].width(), "{screen}");
}

#[test]
fn each_call_gives_one_more_hint() {
    let course = Fixture::new();
    course.write(
        HINTS,
        "# Hints\r\n\r\n## Hint 1\r\nAdd.\r\n## Hint 2\r\nTo itself.\r\n## Hint 3\r\n`n + n`",
    );
    let screens = [(); 4].map(|()| course.run("hint").exits(0).stdout);
    assert_snapshot!("hints", screens[..3].join("-----\n"));
    assert_eq!(screens[2], screens[3]);
    let other = course.first("hint triple");
    assert_eq!(other["hints"].as_array().unwrap().len(), 1);
    assert_eq!(other["total_hints"], 3);
    course.write(HINTS, "Nothing.");
    course.run("hint").exits(2).says("no `## Hint 1`");
}

#[test]
fn without_a_terminal_nothing_asks_and_nothing_prints_an_escape() {
    let course = Fixture::new();
    course.write(README, PAGE);
    course.write(TASK, answer("\x1b[2J"));
    course.run("solutions show").exits(0).says("n * 2");
    for args in [
        "",
        "check",
        "status",
        "show",
        "hint",
        "reset",
        "reset --list",
        "--help",
    ] {
        let run = course.run(args);
        assert!(!run.stdout.is_empty(), "{args}: {}", run.stderr);
        assert!(!(run.stdout + &run.stderr).contains('\x1b'), "{args}");
    }
}

#[test]
fn completions_need_no_course_but_offer_its_lessons() {
    let course = Fixture::new();
    for shell in ["bash", "zsh", "fish"] {
        let mut command = course.command(&format!("completions {shell}"));
        Run::of(command.current_dir("/")).exits(0).says("undo");
    }
    course
        .run("completions zsh --format json")
        .says(r##""script":"#compdef"##)
        .says("triple");
}

#[cfg(unix)]
#[test]
fn bash_completes_a_lesson() {
    let course = Fixture::new();
    course.write(
        "grader.bash",
        course.run("completions bash").exits(0).stdout,
    );
    let tab = "source grader.bash; COMP_WORDS=(grader hint tr); COMP_CWORD=2; _grader grader tr hint; echo $COMPREPLY";
    let mut bash = std::process::Command::new("bash");
    assert_eq!(
        Run::of(bash.args(["-c", tab]).current_dir(&course.root)).stdout,
        "triple\n"
    );
}

#[test]
fn every_command_has_examples_spelled_for_this_user() {
    let course = Fixture::new();
    let help = course.run("--help").exits(0).stdout;
    let commands = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = commands.map_while(|line| line.split_whitespace().next());
    let names: Vec<_> = names.filter(|name| *name != "help").collect();
    assert!(names.contains(&"reset"));
    for name in names {
        let mut command = course.command(&format!("{name} --help"));
        Run::of(command.env("CARGO_PKG_NAME", "grader"))
            .says(&format!("Examples:\n  cargo run -- {name}"));
    }
}

#[cfg(target_os = "linux")]
mod on_a_terminal {
    use super::*;

    /// Runs the grader under util-linux's `script`, which gives it a terminal.
    fn run(course: &Fixture, args: &str, typed: &str, no_color: &str) -> String {
        course.write("typed", typed);
        let mut script = std::process::Command::new("script");
        script
            .args([
                "-qec",
                &format!("stty cols 40; \"$PROGRAM\" {args}"),
                "/dev/null",
            ])
            .envs([
                ("PROGRAM", env!("CARGO_BIN_EXE_grader")),
                ("SHELL", "/bin/sh"),
            ])
            .envs([
                ("TERM", "xterm"),
                ("NO_COLOR", no_color),
                ("GRADER_SEED", ""),
            ])
            .stdin(std::fs::File::open(course.root.join("typed")).unwrap())
            .current_dir(&course.root);
        Run::of(&mut script).exits(0).stdout
    }

    #[test]
    fn only_an_unsolved_lesson_asks_before_it_is_spoiled() {
        let course = Fixture::new();
        let asked_and_shown = |args: &str, typed| {
            let screen = run(&course, &format!("solutions show {args}"), typed, "");
            (screen.contains("[y/N]"), screen.contains("n * 2"))
        };
        assert_eq!(asked_and_shown("", "\n"), (true, false));
        assert_eq!(asked_and_shown("", "Y\n"), (true, true));
        assert_eq!(asked_and_shown("--yes", ""), (false, true));
        assert_eq!(asked_and_shown("--format json", ""), (false, true));
        course.grade("n + n");
        assert_eq!(asked_and_shown("double", ""), (false, true));
    }

    #[test]
    fn a_lesson_fits_the_window_and_no_color_is_obeyed() {
        let course = Fixture::new();
        course.write(README, PAGE);
        assert!(run(&course, "show", "", "").contains("\x1b[1mnumber"));
        let plain = run(&course, "show", "", "1");
        assert!(!plain.contains('\x1b'));
        let mut page = plain.lines().filter(|line| !line.contains(TASK));
        assert!(page.all(|line| line.chars().count() <= 40), "{plain}");
    }
}
