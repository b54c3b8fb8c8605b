//! The book's pages and its table of contents.

use super::links::Places;
use super::markdown::{self, escape};
use super::names;
use super::sources::{further_files, given_files, read, reference_files};
use crate::course::{Course, Lesson, layout};
use crate::{files, text};
use anyhow::Result;
use serde_json::Value;
use std::path::{Path, PathBuf};

pub struct Page {
    /// From the root of the book's source.
    pub path: String,
    /// Its lines in the table of contents.
    entry: String,
    pub text: String,
    /// Follows `text`, and is not searched.
    pub hints: String,
}

pub fn one_line(title: &str) -> String {
    text::printable(&title.split_whitespace().collect::<Vec<_>>().join(" "))
}

pub fn summary(pages: &[Page]) -> String {
    let entries: String = pages.iter().map(|page| page.entry.as_str()).collect();
    format!("# Summary\n\n{entries}")
}

/// The pages, and the names that the reference explains.
pub fn all(course: &Course) -> Result<(Vec<Page>, Vec<Value>)> {
    let mut places = Places::default();
    let front = course.root.join(layout::FRONT_PAGE);
    let reference = reference_files(course, &front)?;
    places.add(front.clone(), "index.md".into());
    for (file, path) in &reference {
        places.add(file.clone(), path.clone());
    }
    let mut beside = Vec::new();
    for lesson in &course.lessons {
        let path = lesson.place() + ".md";
        places.add(lesson.folder.clone(), path.clone());
        places.add(lesson.readme(), path.clone());
        places.add(lesson.hints(), format!("{path}#the-hints"));
        places.add(lesson.task(), format!("{path}#the-starter"));
        places.add(lesson.starter(), format!("{path}#the-starter"));
        let linked = further_files(lesson)?;
        for file in &linked {
            places.add(file.clone(), further_path(lesson, file));
        }
        let given = given_files(lesson)?;
        for file in &given {
            places.add(file.clone(), format!("{path}#{}", anchor(file)));
        }
        beside.push((linked, given));
    }

    let mut pages = vec![front_page(course, &front, &places)?];
    let mut section = "";
    for (lesson, (further, given)) in course.lessons.iter().zip(beside) {
        let mut page = lesson_page(lesson, &given, &places)?;
        if section != lesson.section_id {
            section = &lesson.section_id;
            page.entry = format!("\n# {}\n\n{}", title(&lesson.section_title), page.entry);
        }
        pages.push(page);
        for file in further {
            pages.push(plain_page(
                &file,
                further_path(lesson, &file),
                "  ",
                &places,
            )?);
        }
    }
    let (mut names, mut before) = (Vec::new(), "\n# Reference\n\n");
    for (file, path) in reference {
        names.extend(names::explained(course, &file, &read(&file)?, &path));
        pages.push(plain_page(&file, path, before, &places)?);
        before = "";
    }
    Ok((pages, names))
}

fn front_page(course: &Course, file: &Path, places: &Places) -> Result<Page> {
    let mut text = match file.exists() {
        true => markdown::convert(&read(file)?, |to| places.relink(file, to)) + "\n",
        false => format!(
            "# {}\n\nRead the lessons here, and solve them in your copy of the course. \
             Each ends with the file that you start from, and hints to unfold one at a time.\n",
            title(&course.title)
        ),
    };
    let sections = (course.lessons).chunk_by(|left, right| left.section_id == right.section_id);
    let mut number = 0;
    for section in sections {
        text += &format!("\n## {}\n\n", title(&section[0].section_title));
        for lesson in section {
            number += 1;
            text += &format!(
                "{number}. [{}]({}.md)\n",
                title(&lesson.title),
                lesson.place()
            );
        }
    }
    Ok(Page {
        path: "index.md".into(),
        entry: "[Start here](index.md)\n".into(),
        text,
        hints: String::new(),
    })
}

fn lesson_page(lesson: &Lesson, given: &[PathBuf], places: &Places) -> Result<Page> {
    let convert =
        |source: &str| markdown::convert(source, |to| places.relink(&lesson.readme(), to));
    let source = read(&lesson.readme())?;
    let heading = match markdown::first_heading(&source) {
        Some(_) => String::new(),
        None => format!("# {}\n\n", title(&lesson.title)),
    };
    let mut text = format!(
        "{heading}{}\n\n## The starter {{#the-starter}}\n\n`{}`, before you edit it:\n\n{}",
        convert(&source),
        lesson.relative_task(),
        markdown::fenced("rust", &read(&lesson.starter())?)
    );
    for file in given {
        let name = files::name(file);
        let language = if name.ends_with(".rs") {
            "rust"
        } else {
            "text"
        };
        text += &format!(
            "\n### Given: src/{} {{#{}}}\n\n{}",
            title(&name),
            anchor(file),
            markdown::fenced(language, &read(file)?)
        );
    }
    let mut folded = String::from("\n## Hints {#the-hints}\n");
    for (hint, number) in lesson.read_hints()?.iter().zip(1..) {
        folded += &format!(
            "\n<details class=\"hint\"><summary>Hint {number}</summary>\n\n{}\n\n</details>\n",
            convert(hint)
        );
    }
    let path = lesson.place() + ".md";
    Ok(Page {
        entry: format!("- [{}]({path})\n", title(&lesson.title)),
        path,
        text,
        hints: folded,
    })
}

/// `before` leads its line in the table of contents.
fn plain_page(file: &Path, path: String, before: &str, places: &Places) -> Result<Page> {
    let (source, name) = (read(file)?, files::name(file));
    let heading = markdown::first_heading(&source).unwrap_or(&name);
    Ok(Page {
        entry: format!(
            "{before}- [{}](<{path}>)\n",
            title(&heading.replace('`', ""))
        ),
        path,
        text: markdown::convert(&source, |to| places.relink(file, to)),
        hints: String::new(),
    })
}

fn further_path(lesson: &Lesson, file: &Path) -> String {
    format!("{}/{}", lesson.place(), files::name(file))
}

fn anchor(file: &Path) -> String {
    format!("src-{}", files::name(file)).replace(|it: char| !it.is_alphanumeric(), "-")
}

fn title(text: &str) -> String {
    escape(&one_line(text))
}
