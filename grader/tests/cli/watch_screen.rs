//! `watch` on a terminal.

use crate::fixture::{Fixture, TASK, answer, eventually};
use crate::watch_stream::{save, save_endless};
use crate::watch_terminal::Terminal;

const README: &str = "lessons/numbers/double/README.md";
const ESCAPE: &str = "\x1b";

fn watching(course: &Fixture) -> Terminal {
    let terminal = Terminal::open(course, "");
    terminal.shows("Double   to do");
    terminal
}

#[test]
fn a_learner_works_through_the_course() {
    let course = Fixture::new();
    let mut terminal = watching(&course);
    terminal
        .shows(TASK)
        .shows("Scale a number.")
        .shows("[○○]  0 of 2");
    terminal.press("n").shows("does not pass yet");
    save(&course, "n +");
    terminal
        .shows("does not compile")
        .shows("expected expression");
    save(&course, "n");
    terminal.shows("1 of 3 cases").shows("The result is wrong.");
    save(&course, "return n + n;");
    terminal
        .shows("All 3 cases pass")
        .shows("example prints\n  8");
    terminal.shows("unneeded `return`");
    terminal
        .press("d")
        .shows("-     return n + n;")
        .shows("+     n * 2");
    terminal
        .press("n")
        .shows("Triple   to do")
        .shows("[✓○]  1 of 2");
    course.write("lessons/numbers/triple/src/task.rs", answer("n * 3"));
    terminal.shows("You have finished Arithmetic");
    terminal.press("q");
    terminal.ends_with(0);
}

#[test]
fn arriving_at_an_untouched_lesson_compiles_it() {
    let course = Fixture::new();
    watching(&course).press("s").shows("Triple   to do");
    let status = course.run("status --format json").stdout;
    let status: serde_json::Value = serde_json::from_str(&status).unwrap();
    assert_eq!(status["lessons"][1]["total"], 3);
}

#[test]
fn hints_come_one_at_a_time_and_the_solution_only_when_confirmed() {
    let course = Fixture::new();
    let terminal = watching(&course);
    terminal.press("h").shows("Hint 1 of 3");
    terminal.press(ESCAPE).shows("Scale a number.");
    terminal.press("h").shows("Hint 1 of 3").hides("Hint 2");
    terminal.press("h").shows("Hint 2 of 3").hides("Hint 3");
    terminal
        .press("d")
        .shows("(y/n)")
        .press("n")
        .hides("(y/n)")
        .hides("n * 2");
    terminal.press("dy").shows("n * 2");
}

#[test]
fn a_reset_asks_first_and_can_be_undone() {
    let course = Fixture::new();
    save(&course, "n");
    let terminal = Terminal::open(&course, "watch");
    terminal
        .shows("1 of 3 cases")
        .press("x")
        .shows("(y/n)")
        .press("x")
        .hides("(y/n)");
    assert_eq!(course.read(TASK), answer("n"));
    terminal.press("xy").shows("Double   to do");
    assert!(course.read(TASK).contains("todo!"));
    terminal.press("u").shows("1 of 3 cases");
    assert_eq!(course.read(TASK), answer("n"));
}

#[test]
fn the_list_checks_all_filters_searches_and_jumps() {
    let course = Fixture::new();
    course.write("lessons/numbers/triple/src/task.rs", answer("n * 3"));
    let terminal = watching(&course);
    terminal.press("l").shows("? Triple   not graded yet");
    terminal
        .press("c")
        .shows("Every lesson is checked.")
        .shows("✓ Triple   passed");
    terminal
        .press("f")
        .shows("filter: unsolved")
        .hides("Triple");
    terminal.press("ff/q").shows("No lesson matches.");
    terminal.press("\x7fTRI").shows("> ✓ Triple");
    terminal
        .press("\r")
        .shows("triple/src/task.rs")
        .shows("All 3 cases pass");
}

#[test]
fn rerun_sees_a_change_to_the_cases() {
    let course = Fixture::new();
    save(&course, "n * 5");
    let terminal = Terminal::open(&course, "watch double");
    terminal.shows("1 of 3 cases");
    course.edit(crate::fixture::CASES, "input * 2", "input * 5");
    terminal.press("r").shows("Double   passed");
}

#[test]
fn the_editor_gets_the_file_and_the_keyboard() {
    let course = Fixture::new();
    course.write("editor", "echo Editing; read line; echo \"$line\" > \"$1\"");
    let terminal = Terminal::with(&course, "", &[("EDITOR", "sh editor")]);
    terminal.shows("Double   to do").press("e").shows("Editing");
    assert!(!terminal.is_raw());
    terminal
        .press("pub fn scale(q: i64) -> i64 { q * 2 }\n")
        .shows("Double   passed");
    terminal.press("n").shows("Triple   to do");
}

#[test]
fn long_text_scrolls_and_a_small_window_keeps_the_file_and_the_failure() {
    let course = Fixture::new();
    course.write(
        README,
        (1..=60)
            .map(|line| format!("Line {line}.\n\n"))
            .collect::<String>(),
    );
    let terminal = watching(&course);
    terminal.press("t").shows("Line 9.").hides("Line 15.");
    terminal.press(" ").shows("Line 15.").hides("Line 1.");
    terminal.press("Gj").shows("Line 60.").shows(TASK);
    save(&course, "n");
    terminal.shows("The result is wrong.").shows("Line 2.");
    terminal.resize(40, 8);
    terminal
        .shows("q quit")
        .shows(TASK)
        .shows("The result is wrong.");
    terminal.resize(1, 1);
    terminal.hides("Double");
    terminal.resize(120, 140);
    terminal.shows("Line 60.").shows("The result is wrong.");
}

#[test]
fn no_color_means_not_one_escape_byte() {
    let course = Fixture::new();
    let mut terminal = Terminal::with(&course, "", &[("NO_COLOR", "1")]);
    terminal.shows("Double   to do");
    save(&course, "println!(\"\\x1b[2J\"); n");
    terminal.shows("Your code printed").shows(TASK);
    terminal.press("l").shows("> ✗ Double").press("q");
    terminal.ends_with(0);
    terminal.shows("0 of 2 lessons solved");
    assert!(!terminal.bytes().contains(&0x1b));
}

#[test]
fn a_missing_file_is_shown_and_a_reset_mends_it() {
    let course = Fixture::new();
    course.remove(TASK);
    let terminal = Terminal::open(&course, "");
    terminal
        .shows("task.rs is missing")
        .press("xy")
        .shows("Double   to do");
}

/// Ends the watch while an answer runs that would never end.
fn end_by(end: impl Fn(&Terminal)) {
    let course = Fixture::new();
    course.edit("course.yaml", "test_seconds: 20", "test_seconds: 1000");
    let mut terminal = Terminal::open(&course, "");
    terminal.shows("Double   to do");
    let alive = save_endless(&course);
    assert!(terminal.is_raw());
    end(&terminal);
    terminal.ends_with(0);
    eventually(|| alive.try_lock().is_ok());
}

#[test]
fn keys_work_while_an_answer_runs_and_quitting_leaves_nothing() {
    end_by(|terminal| {
        terminal
            .press("h")
            .shows("Hint 1")
            .shows("grading")
            .press("q");
    });
}

#[test]
fn ctrl_c_leaves_nothing() {
    end_by(|terminal| {
        terminal.press("\x03");
    });
}

#[test]
fn sigterm_leaves_nothing() {
    end_by(|terminal| terminal.signal(libc::SIGTERM));
}
