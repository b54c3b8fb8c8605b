//! The gradebook and the page that `class` writes.

use crate::fixture::{Fixture, TASK, answer};

fn graded(students: &[(&str, &str)]) -> Fixture {
    let course = Fixture::new();
    for (name, body) in students {
        course.write(&format!("sent/{name}/{TASK}"), answer(body));
    }
    course.write("sent/nothing/notes.txt", "");
    course.run("class sent --out marks --no-sandbox").exits(1);
    course
}

#[cfg(any(windows, target_os = "macos"))]
#[test]
fn without_a_sandbox_class_refuses_and_says_how_to_get_one() {
    let course = Fixture::new();
    course.write(&format!("sent/ada/{TASK}"), answer("n * 2"));
    let way = if cfg!(windows) {
        "wsl --install"
    } else {
        "Docker"
    };
    (course.run("class sent --out marks").exits(2))
        .says(way)
        .says("--no-sandbox");
    assert!(!course.root.join("marks/gradebook.csv").exists());
}

/// Windows allows no quote in a folder's name.
#[cfg(unix)]
#[test]
fn the_gradebook_has_no_formula_and_no_false_zero() {
    let names = ["+1", "-1", "=1+1", "@a", "a, \"é\"", "b;=1"];
    let sheet = graded(&names.map(|name| (name, "n + 2"))).read("marks/gradebook.csv");
    let lines: Vec<_> = sheet.lines().collect();
    assert_eq!(
        lines[0],
        "\u{feff}student,double,triple,total,max_points,problem"
    );
    let cells = ["'+1", "'-1", "'=1+1", "'@a", r#""a, ""é""""#, "b;'=1"];
    assert_eq!(
        lines[1..7],
        cells.map(|name| format!("{name},0,0,0,15,No answer to grade for triple."))
    );
    assert!(
        lines[7].starts_with("nothing,,,not graded,15,\"No answer"),
        "{sheet}"
    );
}

#[cfg(unix)]
#[test]
fn the_page_ranks_cases_and_keeps_students_text_as_text() {
    let page = graded(&[
        ("<i>\"", r#"assert!(n >= 0, "<script>"); n * 2"#),
        ("constant", "0"),
        ("copy", "// mine\n0"),
        ("other", "n - n"),
        ("right", "n * 2"),
        ("stub", "todo!(\"scale {n}\")"),
        ("unfinished", "n *"),
    ])
    .read("marks/report.html");
    assert!(!page.contains("<i>") && !page.contains("<script"));
    let places = [
        "Graded 7 of 8 submissions. Of 15 points, the median is 3,",
        "<b>Identical wrong answers</b>: 1",
        "In double: <a href=\"feedback/constant.html#double\">constant</a> · <a",
        "nothing</a>: No answer",
        "<b>Lessons missing</b>: 7",
        "<b>double</b>, negative: 4 of 5",
        "3 like <code>constant.rs</code>",
        "1 like no known mistake",
        "&lt;script&gt;</pre>",
        "% who passed<td><td>14<td>0",
        "&lt;i&gt;&quot;</a><td class=total>6",
        "right</a><td class=total>10<td class=ok><a href=\"feedback/right.html#double\"",
    ]
    .map(|part| {
        page.find(part)
            .unwrap_or_else(|| panic!("no {part} in {page}"))
    });
    assert!(places.is_sorted());
}

#[test]
fn the_map_shows_the_points_of_an_answer_that_crashed() {
    let course = graded(&[("ada", "if n < 0 { std::process::exit(1) } n * 2")]);
    assert!((course.read("marks/report.html")).contains("double: crashed\">X6</a>"));
}

#[test]
fn a_known_mistake_is_graded_to_explain_a_failure_and_only_once() {
    let course = graded(&[("plus", "2 + n")]);
    assert!((course.read("marks/report.html")).contains("1 like <code>add.rs</code>"));
    let verdicts = course.root.join("marks/.grader-class-1/verdicts");
    let times = || {
        let files = verdicts.read_dir().unwrap().flatten();
        Vec::from_iter(files.map(|file| file.metadata().unwrap().modified().unwrap()))
    };
    let before = times();
    course.run("class sent --out marks --no-sandbox").exits(1);
    assert_eq!(times(), before);
}

#[test]
fn an_edited_gradebook_and_another_weeks_are_kept() {
    let course = graded(&[("ada", "n * 2")]);
    let again = |options| course.run(&format!("class sent --out marks --no-sandbox {options}"));
    assert!(!again("").stdout.contains("kept"));
    assert!(course.read("marks/gradebook.csv").starts_with("student,"));
    course.edit("marks/gradebook.csv", "ada,10,0", "ada,10,4");
    let edited = course.read("marks/gradebook.csv").replace(',', ";");
    course.write("marks/gradebook.csv", &edited);
    again("").says("had been edited (ada, triple: 0 → 4)");
    assert_eq!(course.read("marks/earlier/0001/gradebook.csv"), edited);

    again("--lesson triple").says("covered other lessons: double.");
    assert!((course.read("marks/earlier/0002/gradebook.csv")).contains("ada,10,0"));
    assert!((course.read("marks/earlier/0002/feedback/ada.html")).contains("n * 2"));
}
