//! Which of the course's files the book shows. Answers, cases and solutions are never opened.

use super::{links, markdown};
use crate::course::{Course, Lesson, layout};
use crate::{files, text};
use anyhow::Result;
use std::path::{Path, PathBuf};

pub fn read(file: &Path) -> Result<String> {
    Ok(text::plain(&files::read(file)?))
}

/// The pages in docs/ that the front page links to, each with its path in the book.
pub fn reference_files(course: &Course, front: &Path) -> Result<Vec<(PathBuf, String)>> {
    let mut found = Vec::new();
    let pages = if front.exists() {
        linked(front)?
    } else {
        Vec::new()
    };
    for file in pages {
        if let Ok(name) = file.strip_prefix(course.root.join(layout::DOCS))
            && is_page(&file)
            && file.is_file()
            && file != front
        {
            // No section has a dot in its id.
            let path = format!("docs.{}", files::with_slashes(name));
            found.push((file, path));
        }
    }
    Ok(found)
}

/// The pages beside a lesson's README that it leads to. A learner's own notes are not among them.
pub fn further_files(lesson: &Lesson) -> Result<Vec<PathBuf>> {
    let mut found = vec![lesson.readme()];
    let mut next = 0;
    while let Some(page) = found.get(next).cloned() {
        for file in linked(&page)? {
            if file.parent() == Some(&lesson.folder)
                && is_page(&file)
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

/// The text files beside the answer that the README links to, or that it or the starter imports.
pub fn given_files(lesson: &Lesson) -> Result<Vec<PathBuf>> {
    let links = linked(&lesson.readme())?;
    let told = read(&lesson.readme())? + &read(&lesson.starter())?;
    let imported: Vec<_> = (told.split("crate::").skip(1))
        .filter_map(|rest| {
            rest.split(|it: char| !it.is_alphanumeric() && it != '_')
                .next()
        })
        .map(|module| format!("{module}.rs"))
        .collect();
    let mut found = Vec::new();
    for file in files::entries(&lesson.src())? {
        let name = files::name(&file);
        if (links.contains(&file) || imported.contains(&name))
            && ![layout::TASK_NAME, layout::CASES_NAME].contains(&name.to_lowercase().as_str())
            // A symbolic link may lead to a solution.
            && file.symlink_metadata().is_ok_and(|it| it.is_file())
            && str::from_utf8(&files::read(&file)?).is_ok()
        {
            found.push(file);
        }
    }
    Ok(found)
}

/// The files that `page` links to, each once.
fn linked(page: &Path) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for target in markdown::link_targets(&read(page)?) {
        let file = links::resolve(page, &target);
        if !found.contains(&file) {
            found.push(file);
        }
    }
    Ok(found)
}

fn is_page(file: &Path) -> bool {
    file.extension().is_some_and(|ending| ending == "md")
}
