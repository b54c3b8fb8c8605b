//! `book`. The ignored tests need mdBook, and `.ci/book` runs them.

use crate::export::export;
use crate::fixture::{Fixture, Run, SOLUTION, TASK, answer};
use serde_json::{Value, json};
use std::fs;
use std::path::{Path, PathBuf};

const LESSON: &str = "lessons/numbers/double";
const README: &str = "lessons/numbers/double/README.md";
const PAGE: &str = "site/numbers/double.html";

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                files_in(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

fn text_of(path: &Path) -> String {
    String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned()
}

/// Follows every local link of every page, and counts them.
fn assert_no_dead_link(site: &Path) -> usize {
    let mut followed = 0;
    for page in files_in(site) {
        if page.extension().is_none_or(|ending| ending != "html") {
            continue;
        }
        let html = text_of(&page);
        for rest in html
            .split(" href=\"")
            .skip(1)
            .chain(html.split(" src=\"").skip(1))
        {
            let link = rest.split('"').next().unwrap();
            if link.contains("://") {
                continue;
            }
            let (name, fragment) = link.split_once('#').unwrap_or((link, ""));
            let target = if name.is_empty() {
                page.clone()
            } else {
                page.with_file_name(name)
            };
            let anchor = format!("id=\"{fragment}\"");
            assert!(
                target.is_file() && (fragment.is_empty() || text_of(&target).contains(&anchor)),
                "{} has the dead link {link}",
                page.display()
            );
            followed += 1;
        }
    }
    followed
}

#[test]
fn without_mdbook_it_says_how_to_install_it() {
    let course = Fixture::new();
    let run = Run::of(course.command("book --out site").env("PATH", &course.root));
    let run = run.exits(2).says("cargo install --locked mdbook");
    assert_eq!(run.stdout, "");
    assert!(!course.root.join("site").exists());
}

#[test]
#[ignore = "needs mdBook"]
fn the_real_book_has_no_dead_link() {
    let scratch = Fixture::new();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    Run::of(scratch.command("book --out site --course").arg(root)).exits(0);
    assert!(assert_no_dead_link(&scratch.root.join("site")) > 100);
}

#[test]
#[ignore = "needs mdBook"]
fn links_lead_into_the_book_or_become_words() {
    let course = Fixture::new();
    course.write(
        README,
        "\u{feff}# Double\r\n\r\n[a](../triple/README.md) [b](hints.md) [c](src/task.rs) \
         [d](src/grader.rs) [e][more] Vec<T>\r\n\r\n[more]: MORE.md#further\r\n",
    );
    course.write(
        "lessons/numbers/double/MORE.md",
        "# Further\n\n[Back](./README.md)\n",
    );
    course.run("book --out site").exits(0);
    assert_no_dead_link(&course.root.join("site"));
    let page = course.read(PAGE);
    for expected in [
        "triple.html\">a</a>",
        "#the-hints\">b</a>",
        "#the-starter\">c</a> d <a",
        "MORE.html#further\">e</a> Vec&lt;T&gt;",
    ] {
        assert!(page.contains(expected), "{expected} is not in {page}");
    }
}

#[test]
#[ignore = "needs mdBook"]
fn nothing_is_spoiled() {
    let course = Fixture::new();
    course.write(TASK, answer("private"));
    course.write(SOLUTION, answer("private"));
    course.write("lessons/numbers/double/notes.md", "private");
    let include = format!("{{{{#include {}}}}}", course.root.join(SOLUTION).display());
    course.write(
        README,
        format!("Walrus [solution](../../../{SOLUTION}) {include}"),
    );
    course.write(
        "lessons/numbers/double/hints.md",
        "## Hint 1\nZebra\n## Hint 2\nYak\n",
    );
    course.run("book --out site").exits(0);
    for file in files_in(&course.root.join("site/numbers")) {
        assert!(!text_of(&file).contains("private"), "{}", file.display());
    }
    let page = course.read(PAGE);
    assert_eq!(page.matches("<details class=\"hint\">").count(), 2);
    assert!(page.contains("Zebra") && page.contains("todo!"));
    assert!(!page.contains("class=\"playground"));
    let index = course.read("site/searchindex.js");
    assert!(index.contains("Walrus") && !index.contains("Zebra") && !index.contains("private"));
}

#[test]
#[ignore = "needs mdBook"]
fn the_files_that_a_lesson_gives_are_shown_and_no_others() {
    let course = Fixture::new();
    let write = |name: &str, text: &[u8]| course.write(&format!("{LESSON}/{name}"), text);
    write(".starter.rs", b"use crate::model::Walrus;");
    write("src/model.rs", b"struct Walrus; // ``` <blink>");
    write("src/dice.rs", b"fn roll() {}");
    write("src/data.txt", b"herring");
    write("src/photo.png", b"\xff hidden");
    for name in ["src/task.rs", "src/grader.rs", "src/mode.rs", "src/old.rs"] {
        write(name, b"hidden");
    }
    course.write(SOLUTION, "hidden");
    #[cfg(unix)]
    std::os::unix::fs::symlink(
        course.root.join(SOLUTION),
        course.root.join(LESSON).join("src/link.rs"),
    )
    .unwrap();
    course.write(
        README,
        "[a](src/data.txt) [b](src/photo.png) [c](src/link.rs) [d](src/grader.rs) \
         `crate::dice` `crate::task` `crate::grader`",
    );
    course.run("book --out site").exits(0);
    assert_no_dead_link(&course.root.join("site"));
    let page = course.read(PAGE);
    let page = page
        .split("<main>")
        .nth(1)
        .unwrap()
        .split("</main>")
        .next()
        .unwrap();
    for expected in [
        "struct Walrus; // ``` &lt;blink&gt;",
        "fn roll",
        "herring",
        "#src-data-txt\">a</a> b c d",
    ] {
        assert!(page.contains(expected), "{expected} is not in {page}");
    }
    assert!(!page.contains("hidden"), "{page}");
}

#[test]
#[ignore = "needs mdBook"]
fn the_front_page_brings_a_reference_also_to_a_handout_and_its_update() {
    let course = Fixture::new();
    let copy = export(&course, "");
    course.write(
        "docs/front-page.md",
        "# Welcome\n\n[a](names.md) [b](gone.md) [c](../solutions/notes.md) [d](front-page.md)",
    );
    course.write("solutions/notes.md", "private");
    course.write("docs/unlinked.md", "private");
    course.write(
        "docs/names.md",
        format!(
            "# Names\n\n## Twice\n\n- `twice(n)`, `A::b`: Not `thrice`. [Double](../{README})\n\
             - Nor `this`: [Double](../{README})\n"
        ),
    );
    course.write(README, "# Double\n\n[e](../../../docs/names.md#twice)");
    copy.run_on("update", &export(&course, "").root).exits(0);

    for course in [course, copy] {
        course.run("book --out site").exits(0);
        let site = course.root.join("site");
        assert_no_dead_link(&site);
        assert!(
            !files_in(&site)
                .iter()
                .any(|file| text_of(file).contains("<p>private"))
        );
        let front = course.read("site/index.html");
        for expected in [
            "Welcome",
            "docs.names.html\">a</a> b c ",
            "double.html\">Double",
        ] {
            assert!(front.contains(expected), "{expected} is not in {front}");
        }
        assert!(course.read(PAGE).contains("../docs.names.html#twice\">e"));

        let script = course.read("site/search.js");
        let names = script
            .lines()
            .next()
            .unwrap()
            .trim_start_matches("const NAMES = ");
        assert_eq!(
            serde_json::from_str::<Value>(names.trim_end_matches(';')).unwrap(),
            json!([{
                "names": ["twice(n)", "A::b"],
                "line": "twice(n), A::b: Not thrice. Double",
                "lesson": "numbers/double.html",
                "page": "docs.names.html",
                "heading": "Twice",
            }])
        );
    }
}

#[test]
#[ignore = "needs mdBook"]
fn art_is_drawn_and_other_text_is_not() {
    let course = Fixture::new();
    course.write(
        README,
        "```text\n<a> ─┐\n\n```\nAfter *it*.\n\n```text\nplain\n```\n",
    );
    course.run("book --out site").exits(0);
    let page = course.read(PAGE);
    assert_eq!(page.matches("class=\"picture\"").count(), 1);
    for expected in [
        "M45 11h-5M45 11h5M55 11h-5M55 11v11",
        "&lt;a&gt;</text>",
        "<em>it</em>",
    ] {
        assert!(page.contains(expected), "{expected} is not in {page}");
    }
}

#[test]
#[ignore = "needs mdBook"]
fn titles_stay_text() {
    let course = Fixture::new();
    for title in ["Arithmetic", "Numbers", "Double"] {
        course.edit("course.yaml", title, r#"'<blink>*a* [b](c) "d" \ it''s'"#);
    }
    course.run("book --out site").exits(0);
    assert!(course.read(PAGE).contains("&lt;blink&gt;*a* [b](c)"));
    for file in [PAGE, "site/index.html", "site/toc.html", "site/toc.js"] {
        assert!(!course.read(file).contains("<blink"), "{file}");
    }
    assert!(
        course
            .read("site/searcher.js")
            .contains("escapeHTML(result.doc.breadcrumbs)")
    );
}

#[test]
#[ignore = "needs mdBook"]
fn only_its_own_files_are_replaced_or_removed() {
    let course = Fixture::new();
    course.write("site/index.html", "mine");
    course.write("site/numbers/notes.html", "mine");
    course
        .run("book --out site")
        .exits(2)
        .says("site/index.html");
    assert_eq!(course.read("site/index.html"), "mine");
    course.remove("site/index.html");
    course.run("book --out site").exits(0);

    course.edit(
        "course.yaml",
        "- { id: triple, title: Triple, points: 5 }",
        "",
    );
    assert_eq!(
        course.first("book --out site")["page"],
        "numbers/double.html"
    );
    assert!(!course.root.join("site/numbers/triple.html").exists());
    assert_eq!(course.read("site/numbers/notes.html"), "mine");

    course.write(PAGE, "edited");
    course.run("book --out site").exits(2).says(PAGE);
    assert_eq!(course.read(PAGE), "edited");
}
