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

#[test]
fn the_gradebook_has_no_formula_and_no_false_zero() {
    let names = ["+1", "-1", "=1+1", "@a", "a, \"é\"", "b;=1"];
    let sheet = graded(&names.map(|name| (name, "n + 2"))).read("marks/gradebook.csv");
    let lines: Vec<_> = sheet.lines().collect();
    assert_eq!(lines[0], "student,double,triple,total,max_points,problem");
    let cells = ["'+1", "'-1", "'=1+1", "'@a", r#""a, ""é""""#, r#""b;'=1""#];
    assert_eq!(
        lines[1..7],
        cells.map(|name| format!("{name},0,0,0,15,No answer to grade for triple."))
    );
    assert!(
        lines[7].starts_with("nothing,,,not graded,15,\"No answer"),
        "{sheet}"
    );
}

#[test]
fn the_page_ranks_cases_and_keeps_students_text_as_text() {
    let page = graded(&[
        ("<i>\"", r#"assert!(n >= 0, "<script>"); n * 2"#),
        ("constant", "0"),
        ("right", "n * 2"),
        ("stub", "todo!(\"scale {n}\")"),
        ("unfinished", "n *"),
    ])
    .read("marks/report.html");
    assert!(!page.contains("<i>") && !page.contains("<script"));
    let places = [
        "Graded 5 of 6 submissions. Of 15 points, the median is 3,",
        "<b>nothing</b> (not graded)",
        "<td>negative<td>2 of 3",
        "<pre>&lt;script&gt;</pre>",
        "<td>generated<td>1 of 3",
        "% who passed<td><td>20<td>0",
        "&lt;i&gt;&quot;<td class=total>6",
        "right<td class=total>10<td class=ok>✓",
    ]
    .map(|part| {
        page.find(part)
            .unwrap_or_else(|| panic!("no {part} in {page}"))
    });
    assert!(places.is_sorted());
}
