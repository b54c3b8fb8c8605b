//! The library that is built from an untouched lesson saves time, and changes no verdict.

use crate::fixture::{CASES, Fixture};

const GENERIC_CASES: &str = "#[test] fn scales() {
    let known = std::collections::BTreeMap::from([(3, 6)]);
    assert!(crate::task::scale(3) == known[&3], \"not as known\");
}";

fn opened(course: Fixture) -> Fixture {
    course.write(CASES, GENERIC_CASES);
    assert_eq!(course.first("check double")["status"], "todo");
    course
}

#[cfg(target_os = "linux")]
#[test]
fn an_answer_links_to_the_library() {
    let course = opened(Fixture::new());
    assert_eq!(course.grade("n * 2")["status"], "passed");

    let mut files = walkdir::WalkDir::new(&course.root).into_iter().flatten();
    let program = files.find(|file| file.file_name() == "cases.exe").unwrap();
    let program = std::fs::read(program.path()).unwrap();
    assert!(String::from_utf8_lossy(&program).contains("libgrader_precompiled.so"));
}

/// The grader would hide a library that does not build or link, by doing without it.
#[test]
fn the_library_is_used_on_this_system() {
    let lesson = opened(Fixture::new()).grade("assert!(cfg!(grader_library)); n * 2");
    assert_eq!(lesson["status"], "passed", "{lesson}");
}

#[test]
fn changed_cases_and_a_rebuilt_course_still_decide() {
    let course = opened(Fixture::new());
    assert_eq!(course.grade("n * 2")["status"], "passed");
    course.edit(CASES, "(3, 6)", "(3, 7)");
    assert_eq!(course.grade("n * 2")["cases"][0]["message"], "not as known");

    course.edit(crate::fixture::SHARED, "wrong", "not right");
    assert_eq!(course.grade("n + 4")["status"], "passed");
}

#[test]
fn a_lesson_that_clashes_with_its_own_library_is_graded_without_it() {
    let course = Fixture::new();
    let allocator =
        "#[global_allocator] static A: std::alloc::System = std::alloc::System;\nfn main";
    course.edit("lessons/numbers/double/src/main.rs", "fn main", allocator);
    assert_eq!(opened(course).grade("n * 2")["status"], "passed");
}
