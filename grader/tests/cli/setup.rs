//! A broken set-up is never a wrong answer.

use crate::fixture::{CASES, Fixture, Run, SHARED, TASK, answer};

#[test]
fn missing_cargo_is_a_fault_that_is_not_remembered() {
    let course = Fixture::new();
    course.write(TASK, answer("n + n"));
    Run::of(course.command("check").env_remove("CARGO").env("PATH", ""))
        .exits(2)
        .says("needs cargo");
    course.run("check double").exits(0);
}

/// On Windows, rustc finds its linker without the PATH.
#[cfg(unix)]
#[test]
fn a_missing_linker_is_a_fault() {
    let course = Fixture::new();
    course.run("check").exits(1);
    course.write(TASK, answer("n + n"));
    Run::of(course.command("check").env("PATH", ""))
        .exits(2)
        .says("linker");
    course.run("check double").exits(0);
}

#[test]
fn a_broken_shared_crate_is_a_fault() {
    let course = Fixture::new();
    course.write(SHARED, "pub fn");
    course
        .run("check")
        .exits(2)
        .says("Your answers are not the cause")
        // Cargo's report is quoted as it is.
        .says(&SHARED.replace('/', std::path::MAIN_SEPARATOR_STR));
}

#[test]
fn missing_and_oversized_files_are_named() {
    for path in [TASK, CASES, "lessons/numbers/double/Cargo.toml"] {
        let course = Fixture::new();
        course.remove(path);
        course
            .run("check")
            .exits(2)
            .says(&format!("{path} is missing"));
    }
    for path in [TASK, "course.yaml"] {
        let course = Fixture::new();
        course.write(path, " ".repeat((1 << 20) + 1));
        course
            .run("check")
            .exits(2)
            .says(&format!("{path} is larger than 1 MiB"));
    }
}

#[test]
fn the_course_and_its_lessons_are_found_however_they_are_named() {
    let course = Fixture::new();
    for name in [
        "TRIPLE",
        "Lesson-Triple",
        "lessons/numbers/triple/",
        "./Lessons/numbers/triple/src/task.rs",
    ] {
        assert_eq!(
            course.first(&format!("solutions show {name}"))["id"],
            "triple"
        );
    }
    let inside = course.root.join("lessons/numbers/triple/src");
    Run::of(course.command("solutions show .").current_dir(inside))
        .exits(0)
        .says("n * 3");
    let root = course.root.to_str().unwrap().replace('\\', "/");
    let quote = if cfg!(unix) { '\'' } else { '"' };
    Run::of(
        course
            .command("status --course")
            .arg(&course.root)
            .current_dir("/"),
    )
    .exits(0)
    .says(&format!("grader check --course {quote}{root}{quote}"));
    Run::of(course.command("").env("CARGO_PKG_NAME", "grader"))
        .exits(0)
        .says("cargo run -- check");
}

#[test]
fn mistakes_of_usage_say_what_to_do() {
    let course = Fixture::new();
    course
        .run("check tripel")
        .exits(2)
        .says("Did you mean `triple`?");
    course
        .run("status --course lessons")
        .exits(2)
        .says("no course.yaml in lessons");
    Run::of(course.command("check").env("GRADER_SEED", "-1"))
        .exits(2)
        .says("whole number");
}
