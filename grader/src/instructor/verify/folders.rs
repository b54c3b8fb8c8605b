//! Checks that `course.yaml` and the folders agree.

use super::Problem;
use crate::course::layout::{self, SHARED};
use crate::course::{Course, Lesson};
use crate::{files, text};
use anyhow::Result;
use std::path::PathBuf;

const LESSON_FILES: [&str; 6] = [
    "Cargo.toml",
    "README.md",
    "hints.md",
    ".starter.rs",
    "src/main.rs",
    "src/grader.rs",
];

pub fn problems(course: &Course, lessons: &[&Lesson]) -> Result<Vec<Problem>> {
    let mut problems = unlisted_folders(course)?;
    for lesson in lessons {
        if lesson.folder.is_dir() {
            problems.extend(lesson_problems(lesson)?);
        } else {
            let what = format!(
                "`{}` is listed, but there is no folder {}.",
                lesson.id,
                files::shown(&lesson.folder)
            );
            problems.push(Problem::new(
                &course
                    .root
                    .join(format!("{}:{}", layout::COURSE_FILE, lesson.line)),
                &what,
            ));
        }
    }
    Ok(problems)
}

pub fn mistakes(lesson: &Lesson) -> Result<Vec<PathBuf>> {
    let mut paths = files::entries(&lesson.solution_folder.join("mistakes"))?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "rs"));
    Ok(paths)
}

fn unlisted_folders(course: &Course) -> Result<Vec<Problem>> {
    let mut problems = Vec::new();
    for top in ["lessons", "solutions"] {
        for section in files::entries(&course.root.join(top))?
            .iter()
            .filter(|section| !section.ends_with(SHARED))
        {
            for folder in files::entries(section)?
                .iter()
                .filter(|folder| folder.is_dir())
            {
                if !course
                    .lessons
                    .iter()
                    .any(|lesson| [&lesson.folder, &lesson.solution_folder].contains(&folder))
                {
                    problems.push(Problem::new(
                        folder,
                        "course.yaml does not list this folder. List it, or remove it.",
                    ));
                }
            }
        }
    }
    Ok(problems)
}

fn lesson_problems(lesson: &Lesson) -> Result<Vec<Problem>> {
    let mistakes_folder = lesson.solution_folder.join("mistakes");
    let constant = mistakes_folder.join("constant.rs");
    let needed = LESSON_FILES
        .iter()
        .map(|name| lesson.folder.join(name))
        .chain([lesson.solution(), constant.clone()]);
    let mut problems: Vec<_> = needed
        .filter(|path| !path.is_file())
        .map(|path| Problem::new(&path, "Every lesson needs this file. Write it."))
        .collect();

    if mistakes(lesson)?
        .iter()
        .filter(|path| **path != constant)
        .count()
        < 3
    {
        problems.push(Problem::new(
            &mistakes_folder,
            "A lesson needs at least three known mistakes besides constant.rs.",
        ));
    }
    let hints = lesson.folder.join("hints.md");
    if let Some(bytes) = files::read_if_present(&hints)? {
        let page = text::plain(&bytes);
        for heading in ["## Hint 1", "## Hint 2", "## Hint 3"] {
            if !page.lines().any(|line| line.starts_with(heading)) {
                problems.push(Problem::new(
                    &hints,
                    &format!("The heading `{heading}` is missing."),
                ));
            }
        }
    }
    Ok(problems)
}
