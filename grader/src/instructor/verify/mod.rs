//! Proves a course, whatever a learner's answers and progress are.

pub mod folders;
mod lesson;

use crate::course::{Course, Lesson};
use crate::grade::{Dependencies, Observer};
use crate::{files, parallel, text};
use anyhow::Result;
use std::iter;
use std::path::Path;

pub struct Problem {
    pub place: String,
    pub what: String,
}

impl Problem {
    pub fn new(path: &Path, what: &str) -> Self {
        Self {
            place: files::shown(path),
            what: text::printable(what),
        }
    }
}

pub struct LessonReport<'a> {
    pub lesson: &'a Lesson,
    pub cases: usize,
    pub mistakes: usize,
    pub problems: Vec<Problem>,
}

#[derive(Clone, Copy)]
pub struct Seeds {
    pub first: Option<u64>,
    pub extra: u64,
}

impl Seeds {
    fn each(self) -> impl Iterator<Item = Option<u64>> {
        iter::once(self.first).chain((1..=self.extra).map(Some))
    }
}

/// A lesson stays on one worker, so that rustc reuses its work from one answer to the next.
pub fn lessons<'a>(
    course: &Course,
    lessons: &[&'a Lesson],
    seeds: Seeds,
    observer: Observer,
) -> Result<Vec<LessonReport<'a>>> {
    let dependencies = Dependencies::prepare(course, observer)?;
    parallel::map(lessons, |one| {
        lesson::prove(course, one, &dependencies, seeds, observer)
    })
}
