//! `new`, which adds a lesson to the course.

mod listing;
mod template;

use super::tidy;
use crate::course::layout::{self, SHARED};
use crate::course::{self, Course, Lesson, workspace};
use crate::files;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::Path;

pub struct Request {
    /// `SECTION/ID`.
    pub place: String,
    pub title: Option<String>,
    pub section_title: Option<String>,
    pub points: u64,
}

pub fn add(root: &Path, request: &Request) -> Result<Lesson> {
    let staging = root.join(layout::STATE).join("new");
    let _lock = files::wait_for_lock(&staging)?;
    // Another `new` may have changed the list while this one waited.
    let course = Course::open_even_if_empty(Some(root))?;
    let lesson = plan(&course, request)?;
    let list = listing::with_lesson(&course, &lesson)?;

    // Cargo fails on the whole workspace if it meets half a lesson, so each folder arrives by rename.
    let draft = staging.join("draft");
    files::empty_folder(&draft)?;
    template::write(&course, &lesson, &draft)?;
    let moves = [
        (draft.join("solution"), &lesson.solution_folder),
        (draft.join("lesson"), &lesson.folder),
    ];
    let mut moved = Vec::new();
    let arrived = moves.iter().try_for_each(|(from, to)| {
        to.parent().map_or(Ok(()), files::create_folder)?;
        fs::rename(from, to).with_context(|| files::cannot("create", to))?;
        moved.push((to, from));
        Ok(())
    });
    arrived
        .and_then(|()| files::replace(&root.join(layout::COURSE_FILE), list.as_bytes()))
        .inspect_err(|_| {
            for (to, from) in moved {
                fs::rename(to, from).ok();
            }
        })?;
    let course = Course::open(Some(root))?;
    workspace::mend(&course)?;
    let place = course.lessons.iter().position(|each| each.id == lesson.id);
    let place = place.expect("it was just added");
    let changed = Vec::from_iter(&course.lessons[place.saturating_sub(1)..=place]);
    tidy::apply(
        &course,
        &tidy::edits(&course, &changed)?,
        &course.backup_folder(),
    )?;
    Ok(lesson)
}

fn plan(course: &Course, request: &Request) -> Result<Lesson> {
    let place = request
        .place
        .trim_start_matches("lessons/")
        .trim_end_matches('/');
    let (section_id, id) = place
        .split_once('/')
        .filter(|(section, id)| course::is_id(section) && course::is_id(id))
        .with_context(|| {
            format!(
                "`{place}` is not SECTION/ID, such as `basics/first-steps`. Each is {}.",
                course::ID_RULE
            )
        })?;
    ensure!(
        section_id != SHARED,
        "lessons/{SHARED} is for shared crates. Choose another section."
    );
    if let Some(taken) = course.lessons.iter().find(|lesson| lesson.id == id) {
        let line = taken.line;
        anyhow::bail!(
            "{}:{line} already lists `{id}`. Choose another id.",
            layout::COURSE_FILE
        );
    }
    let neighbour = course
        .lessons
        .iter()
        .find(|lesson| lesson.section_id == section_id);
    let section_title = match neighbour {
        Some(Lesson { section_title, .. }) => {
            ensure!(
                request
                    .section_title
                    .as_ref()
                    .is_none_or(|asked| asked == section_title),
                "the section `{section_id}` already has a title. Leave out --section-title, or change it in {}.",
                layout::COURSE_FILE
            );
            section_title.clone()
        }
        None => title(request.section_title.as_deref(), section_id)?,
    };
    let lesson = Lesson {
        allows_unsafe: false,
        id: id.into(),
        title: title(request.title.as_deref(), id)?,
        points: request.points,
        section_id: section_id.into(),
        section_title,
        line: 0,
        folder: course.root.join(layout::LESSONS).join(place),
        solution_folder: course.root.join(layout::SOLUTIONS).join(place),
    };
    for folder in [&lesson.folder, &lesson.solution_folder] {
        ensure!(
            folder.symlink_metadata().is_err(),
            "{} exists already. Move it away, or choose another id.",
            files::shown(folder)
        );
    }
    Ok(lesson)
}

fn title(given: Option<&str>, id: &str) -> Result<String> {
    let Some(given) = given.map(str::trim) else {
        return Ok(id[..1].to_uppercase() + &id[1..].replace(['-', '_'], " "));
    };
    ensure!(
        !given.is_empty() && !given.contains(char::is_control),
        "a title must be one line of text."
    );
    Ok(given.into())
}
