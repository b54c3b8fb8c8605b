//! The book's pages and its table of contents. Answers and solutions are never opened.

use super::links::{self, Places};
use super::markdown::{self, escape};
use crate::course::{Course, Lesson};
use crate::{files, text};
use anyhow::Result;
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

pub fn all(course: &Course) -> Result<Vec<Page>> {
    let mut places = Places::default();
    let mut further = Vec::new();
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
        further.push(linked);
    }

    let mut pages = vec![front_page(course)];
    let mut section = "";
    for (lesson, further) in course.lessons.iter().zip(further) {
        let mut page = lesson_page(lesson, &places)?;
        if section != lesson.section_id {
            section = &lesson.section_id;
            page.entry = format!("\n# {}\n\n{}", title(&lesson.section_title), page.entry);
        }
        pages.push(page);
        for file in further {
            pages.push(further_page(lesson, &file, &places)?);
        }
    }
    Ok(pages)
}

fn front_page(course: &Course) -> Page {
    let mut text = format!(
        "# {}\n\nRead the lessons here, and solve them in your copy of the course. \
         Each ends with the file that you start from, and hints to unfold one at a time.\n",
        title(&course.title)
    );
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
    Page {
        path: "index.md".into(),
        entry: "[Contents](index.md)\n".into(),
        text,
        hints: String::new(),
    }
}

fn lesson_page(lesson: &Lesson, places: &Places) -> Result<Page> {
    let convert =
        |source: &str| markdown::convert(source, |to| places.relink(&lesson.readme(), to));
    let source = read(&lesson.readme())?;
    let heading = match markdown::first_heading(&source) {
        Some(_) => String::new(),
        None => format!("# {}\n\n", title(&lesson.title)),
    };
    let starter = read(&lesson.starter())?;
    let ticks = starter.split(|character| character != '`').map(str::len);
    let fence = "`".repeat(ticks.max().unwrap_or(0) + 3);
    let text = format!(
        "{heading}{}\n\n## The starter {{#the-starter}}\n\n`{}`, before you edit it:\n\n\
         {fence}rust\n{}\n{fence}\n",
        convert(&source),
        lesson.relative_task(),
        starter.trim_end()
    );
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

fn further_page(lesson: &Lesson, file: &Path, places: &Places) -> Result<Page> {
    let (source, name) = (read(file)?, files::name(file));
    let heading = markdown::first_heading(&source).unwrap_or(&name);
    let path = further_path(lesson, file);
    Ok(Page {
        entry: format!("  - [{}](<{path}>)\n", title(&heading.replace('`', ""))),
        path,
        text: markdown::convert(&source, |to| places.relink(file, to)),
        hints: String::new(),
    })
}

/// The pages beside a lesson's README that it leads to. A learner's own notes are not among them.
fn further_files(lesson: &Lesson) -> Result<Vec<PathBuf>> {
    let mut found = vec![lesson.readme()];
    let mut next = 0;
    while let Some(page) = found.get(next).cloned() {
        for target in markdown::link_targets(&read(&page)?) {
            let file = links::resolve(&page, &target);
            if file.parent() == Some(&lesson.folder)
                && file.extension().is_some_and(|ending| ending == "md")
                && file != lesson.hints()
                && !found.contains(&file)
            {
                found.push(file);
            }
        }
        next += 1;
    }
    Ok(found.split_off(1))
}

fn further_path(lesson: &Lesson, file: &Path) -> String {
    format!("{}/{}", lesson.place(), files::name(file))
}

fn read(file: &Path) -> Result<String> {
    Ok(text::plain(&files::read(file)?))
}

fn title(text: &str) -> String {
    escape(&one_line(text))
}
