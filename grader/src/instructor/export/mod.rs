//! Makes a handout, and writes it to a folder.

mod empty;
mod trial;

pub use empty::empty_course;

use super::packed;
use crate::course::Course;
use crate::course::handout::record::Edition;
use crate::course::handout::{self, Handout, Tree};
use crate::course::layout::{COURSE_FILE, LESSONS, SOLUTIONS};
use crate::files;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{self, Path};

/// No `sections` means all of them.
pub fn handout(course: &Course, sections: &[String], solutions: bool) -> Result<Handout> {
    let lessons = course.in_sections(sections)?;
    let mut files = handout::gather(course, &lessons, solutions)?;
    let draft = Handout::new(files.clone(), course, &lessons, solutions, None)?;
    files.extend(trial::missing_files(course, &draft)?);
    let edition = Some(Edition::now(course)?);
    Handout::new(files, course, &lessons, solutions, edition)
}

/// The course that this grader was built with, as it would be in `folder`.
pub fn own_course(folder: &Path) -> Result<Handout> {
    let files = packed::course()?;
    let listing = files.get(COURSE_FILE);
    let course = Course::parse(
        folder,
        listing.context("this grader holds no course. Install it again.")?,
    )?;
    let lessons: Vec<_> = course.lessons.iter().collect();
    let solutions = (lessons.iter()).all(|lesson| files.contains_key(&lesson.relative_solution()));
    Handout::new(files, &course, &lessons, solutions, None)
}

pub fn refuse_inside(course: &Course, folder: &Path) -> Result<()> {
    let whole = path::absolute(folder)?;
    ensure!(
        ![LESSONS, SOLUTIONS]
            .iter()
            .any(|top| whole.starts_with(course.root.join(top))),
        "{} is among the course's own lessons. Name a folder elsewhere.",
        files::shown(folder)
    );
    Ok(())
}

/// Fills a folder that is new or empty. After a failure it is empty again, ready for another try.
pub fn write(folder: &Path, tree: &Tree) -> Result<()> {
    // Without its list of lessons, a folder that was cut short cannot pass for a course.
    let mut paths: Vec<_> = tree.keys().collect();
    paths.sort_by_key(|path| *path == COURSE_FILE);
    let written =
        (paths.iter()).try_for_each(|&path| files::write(&folder.join(path), &tree[path]));
    written.inspect_err(|_| {
        for top in paths.iter().filter_map(|path| path.split('/').next()) {
            let top = folder.join(top);
            fs::remove_file(&top)
                .or_else(|_| fs::remove_dir_all(&top))
                .ok();
        }
    })
}
