//! `new`.

use crate::export::export;
use crate::fixture::{Fixture, Run};
use std::fs;
use std::path::Path;

#[test]
fn a_new_lesson_passes_verify_and_is_left_to_do() {
    let course = Fixture::new();
    course
        .run("new numbers/add-up")
        .exits(0)
        .says("grader verify add-up");
    course.run("verify add-up").exits(0);
    let lesson = course.first("check add-up");
    assert_eq!(lesson["status"], "todo");
    assert_eq!(lesson["title"], "Add up");
    assert_eq!(lesson["cases"][0]["name"], "example");
}

#[test]
fn only_the_entry_is_added_to_the_list() {
    // `«..»` is what `new a/n` adds, and `‹..›` what `new z/n` adds.
    let lists = [
        "\u{feff}# Top\nversion: 1\ntitle: T\nsections:\n  - id: a # First\n    title: A\n    lessons:\n      - { id: x, title: X, points: 1 } # Easy«\n      - { id: n, title: N, points: 10 }»\n\n  # Later\n  - id: b\n    title: B\n    lessons:\n      - { id: y, title: Y, points: 1 }‹\n\n  - id: z\n    title: Z\n    lessons:\n      - { id: n, title: N, points: 10 }›",
        "version: 1\nsections:\n- lessons:\n  - id: x\n# Why\n    title: X\n\n    points: 1«\n  - { id: n, title: N, points: 10 }»\n  id: a\n  title: A‹\n\n- id: z\n  title: Z\n  lessons:\n  - { id: n, title: N, points: 10 }›\n\n# Last\ntitle: T\n",
        "version: 1\ntitle: T\nsections: [{ id: a, title: A, lessons: [\n  { id: x, title: '}', points: 1 }«, { id: n, title: N, points: 10 }», # }\n] }‹, { id: z, title: Z, lessons: [{ id: n, title: N, points: 10 }] }›]\n",
    ];
    let without =
        |list: &str, marks| -> String { list.split::<[char; 2]>(marks).step_by(2).collect() };
    for list in lists
        .iter()
        .flat_map(|list| [list.to_string(), list.replace('\n', "\r\n")])
    {
        for (place, added, other) in [
            ("a/n", ['«', '»'], ['‹', '›']),
            ("z/n", ['‹', '›'], ['«', '»']),
        ] {
            let (course, list) = (Fixture::empty(), without(&list, other));
            course.write("course.yaml", without(&list, added));
            course.run(&format!("new {place}")).exits(0);
            assert_eq!(course.read("course.yaml"), list.replace(added, ""));
        }
    }
}

#[test]
fn a_title_stays_text() {
    let course = Fixture::new();
    let title = r#"Sums: "a", {b} # \c"#;
    Run::of(course.command("new more/sums --points 3 --title").args([
        title,
        "--section-title",
        title,
    ]))
    .exits(0);
    assert_eq!(course.first("show sums")["title"], title);
}

#[test]
fn a_refusal_changes_nothing() {
    let course = Fixture::new();
    let list = course.read("course.yaml");
    course.write("solutions/numbers/mine/task.rs", "// Half written");
    course.write(
        "lessons/blocked",
        "A file, where the section's folder would go",
    );
    for (args, cause) in [
        ("half", "is not SECTION/ID"),
        ("../up", "is not SECTION/ID"),
        ("shared/half", "for shared crates"),
        ("more/double", "course.yaml:11 already lists"),
        ("numbers/mine", "exists already"),
        ("numbers/half --section-title Other", "already has a title"),
        ("blocked/half", "cannot create lessons/blocked"),
    ] {
        course.run(&format!("new {args}")).exits(2).says(cause);
    }
    course.write("solutions/.template/lesson/README.md", "");
    course
        .run("new numbers/half")
        .exits(2)
        .says("the template lacks");
    assert_eq!(course.read("course.yaml"), list);
    assert_eq!(
        course.read("solutions/numbers/mine/task.rs"),
        "// Half written"
    );
    for folder in ["solutions/blocked/half", "lessons/numbers/half"] {
        assert!(!course.root.join(folder).exists(), "{folder}");
    }
}

#[test]
fn a_course_can_have_its_own_template() {
    let course = Fixture::new();
    let template = course.root.join("solutions/.template");
    fs::create_dir(&template).unwrap();
    for (from, to) in [("lessons", "lesson"), ("solutions", "solution")] {
        let from = Path::new(from).join("numbers/triple");
        fs::rename(course.root.join(from), template.join(to)).unwrap();
    }
    course.edit(
        "course.yaml",
        "      - { id: triple, title: Triple, points: 5 }\n",
        "",
    );
    course.edit("solutions/.template/lesson/Cargo.toml", "triple", "@ID@");
    course.write(
        "solutions/.template/lesson/README.md",
        "# @TITLE@ in @SECTION@",
    );
    course.run("new more/thrice").exits(0);
    assert_eq!(
        course.read("lessons/more/thrice/README.md"),
        "# Thrice in more"
    );
    course.run("verify thrice").exits(0);
}

#[test]
fn the_template_travels_only_with_the_solutions() {
    const PAGE: &str = "solutions/.template/lesson/README.md";
    let course = Fixture::new();
    course.write(PAGE, "# @TITLE@");
    assert!(!export(&course, "").root.join("solutions").exists());
    assert_eq!(export(&course, "--with-solutions").read(PAGE), "# @TITLE@");
}

#[test]
#[ignore = "builds the course from cold; .ci/slow-tests runs it"]
fn the_real_template_passes_verify() {
    let place = Fixture::empty();
    place.write("notes", "");
    for command in [
        "init own",
        "new extras/frost --course own",
        "verify frost --seeds 3 --course own",
    ] {
        place.run(command).exits(0);
    }
    let cases = place.read("own/lessons/extras/frost/src/grader.rs");
    assert!(cases.contains("Kata::transform"));
}

#[test]
fn an_empty_course_grows_into_a_handout_that_a_student_can_start() {
    let course = Fixture::empty();
    let elsewhere = Fixture::empty();
    elsewhere.write("notes.txt", "");
    elsewhere.run_on("init --empty", &course.root).exits(0);
    assert!(!course.root.join("docs/front-page.md").exists());
    course.run("verify").exits(2).says("no lessons yet");
    course.run("new basics/first").exits(0);
    course.run("verify").exits(0);

    let handout = crate::export::export(&course, "");
    assert!(!handout.root.join("solutions").exists());
    // `cargo run` would build this grader from cold, which .ci/slow-tests does for a handout.
    let members = handout.cargo("tree --locked --offline --depth 0").exits(0);
    members.says("grader v");
    assert_eq!(handout.first("check")["status"], "todo");
    let solution = course.read("solutions/basics/first/task.rs");
    handout.write("lessons/basics/first/src/task.rs", solution);
    handout.run("check").exits(0);
}
