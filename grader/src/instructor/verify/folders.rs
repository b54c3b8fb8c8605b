//! Checks that `course.yaml` and the folders agree.

use super::Problem;
use crate::course::{Course, Lesson, layout};
use crate::{files, text};
use anyhow::Result;
use std::fs;
use std::path::{Path, PathBuf};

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

/// Lessons that the list has lost. Other folders, such as notes or a copy of a lesson, do no harm.
fn unlisted_folders(course: &Course) -> Result<Vec<Problem>> {
    let mut unlisted = Vec::new();
    for section in files::entries(&course.root.join(layout::LESSONS))? {
        for folder in files::entries(&section)? {
            let id = files::name(&folder);
            let manifest = fs::read_to_string(folder.join(layout::MANIFEST)).unwrap_or_default();
            let is_listed = |lesson: &Lesson| lesson.id == id && lesson.folder.exists();
            if manifest.contains(&format!("\"lesson-{id}\""))
                && !course.lessons.iter().any(is_listed)
            {
                unlisted.push(Path::new(section.file_name().unwrap_or_default()).join(id));
            }
        }
    }
    let folders = [layout::LESSONS, layout::SOLUTIONS].iter().flat_map(|top| {
        unlisted
            .iter()
            .map(move |place| course.root.join(top).join(place))
    });
    let problem = |folder: PathBuf| {
        Problem::new(
            &folder,
            "course.yaml does not list this folder. List it, or remove it.",
        )
    };
    Ok(folders
        .filter(|folder| folder.exists())
        .map(problem)
        .collect())
}

fn lesson_problems(lesson: &Lesson) -> Result<Vec<Problem>> {
    let mistakes_folder = lesson.solution_folder.join(layout::MISTAKES);
    let constant = mistakes_folder.join(layout::CONSTANT_MISTAKE);
    let needed = layout::LESSON_FILES
        .iter()
        .map(|name| lesson.folder.join(name))
        .chain([lesson.solution(), constant.clone()]);
    let mut problems: Vec<_> = needed
        .filter(|path| !path.is_file())
        .map(|path| Problem::new(&path, "Every lesson needs this file. Write it."))
        .collect();

    if lesson
        .mistakes()?
        .iter()
        .filter(|mistake| mistake.path != constant)
        .count()
        < 3
    {
        problems.push(Problem::new(
            &mistakes_folder,
            "A lesson needs at least three known mistakes besides constant.rs.",
        ));
    }
    let hints = lesson.hints();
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
