//! The rules of `course.yaml`.

use super::yaml::{self, Node, ParseError, Parsed};
use super::{Course, Lesson, Limits};
use crate::course::layout::{LESSONS, SHARED, SOLUTIONS};
use crate::text;
use std::collections::HashMap;
use std::path::Path;

pub fn course(root: &Path, bytes: &[u8]) -> Parsed<Course> {
    if let Err(error) = str::from_utf8(bytes) {
        let line = bytes[..error.valid_up_to()]
            .split(|&byte| byte == b'\n')
            .count();
        return Err(ParseError {
            line,
            what: "this is not UTF-8 text. Save the file as UTF-8.".into(),
        });
    }
    let top = yaml::parse(&text::plain(bytes))?;
    // A later format may have other keys, so its version is the thing to report.
    if let Some(version) = top.get("version")
        && top.number("version", 1)? != 1
    {
        return version.reject("this grader reads only `version: 1`. Update the grader.");
    }
    top.allow_keys(&["version", "title", "limits", "sections"])?;
    top.number("version", 1)?;
    Ok(Course {
        root: root.to_owned(),
        title: top.text("title")?.into(),
        limits: limits(top.get("limits"))?,
        lessons: match top.get("sections") {
            Some(sections) if sections.is_empty_list() => Vec::new(),
            _ => lessons(root, top.list("sections")?)?,
        },
    })
}

fn limits(given: Option<&Node>) -> Parsed<Limits> {
    if let Some(given) = given {
        given.allow_keys(&[
            "test_seconds",
            "compile_seconds",
            "memory_mib",
            "output_kib",
        ])?;
    }
    let limit = |key, least, default| match given {
        Some(given) if given.get(key).is_some() => given.number(key, least),
        _ => Ok(default),
    };
    Ok(Limits {
        test_seconds: limit("test_seconds", 1, 10)?,
        compile_seconds: limit("compile_seconds", 1, 120)?,
        memory_mib: limit("memory_mib", 32, 2048)?,
        output_kib: limit("output_kib", 16, 1024)?,
    })
}

fn lessons(root: &Path, sections: &[Node]) -> Parsed<Vec<Lesson>> {
    let mut lessons = Vec::new();
    let (mut section_lines, mut lesson_lines) = (HashMap::new(), HashMap::new());
    for section in sections {
        section.allow_keys(&["id", "title", "lessons"])?;
        let section_id = new_id(section, &mut section_lines)?;
        if section_id == SHARED {
            return section.reject(format!(
                "lessons/{SHARED} is for shared crates. Give this section another id."
            ));
        }
        for lesson in section.list("lessons")? {
            lesson.allow_keys(&["id", "title", "points", "unsafe"])?;
            let id = new_id(lesson, &mut lesson_lines)?;
            lessons.push(Lesson {
                id: id.into(),
                title: lesson.text("title")?.into(),
                points: lesson.number("points", 0)?,
                allows_unsafe: lesson.get("unsafe").is_some() && lesson.flag("unsafe")?,
                section_id: section_id.into(),
                section_title: section.text("title")?.into(),
                line: lesson.line,
                folder: root.join(format!("{LESSONS}/{section_id}/{id}")),
                solution_folder: root.join(format!("{SOLUTIONS}/{section_id}/{id}")),
            });
        }
    }
    Ok(lessons)
}

fn new_id<'a>(entry: &'a Node, lines: &mut HashMap<&'a str, usize>) -> Parsed<&'a str> {
    let id = entry.id()?;
    match lines.insert(id, entry.line) {
        Some(line) => entry.reject(format!(
            "the id `{id}` is already used on line {line}. Rename one."
        )),
        None => Ok(id),
    }
}
