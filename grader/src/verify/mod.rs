//! Proves a course. It never opens a learner's task.rs or progress.

pub mod layout;
mod lesson;

use crate::course::{Course, Lesson};
use crate::grade::{Dependencies, Observer};
use crate::{files, text};
use anyhow::Result;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{iter, thread};

pub struct Problem {
    pub place: String,
    pub what: String,
}

impl Problem {
    fn new(path: &Path, what: &str) -> Self {
        Self {
            place: files::shown(path),
            what: text::printable(what),
        }
    }
}

pub struct Proof<'a> {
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
) -> Result<Vec<Proof<'a>>> {
    let dependencies = Dependencies::prepare(course, observer)?;
    let next = AtomicUsize::new(0);
    let work = || {
        let claimed = iter::from_fn(|| {
            let index = next.fetch_add(1, Ordering::Relaxed);
            Some((index, *lessons.get(index)?))
        });
        claimed
            .map(|(index, one)| {
                (
                    index,
                    lesson::prove(course, one, &dependencies, seeds, observer),
                )
            })
            .collect::<Vec<_>>()
    };
    let mut proofs: Vec<_> = thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers
            .into_iter()
            .flat_map(|worker| worker.join().expect("a worker panicked"))
            .collect()
    });
    proofs.sort_by_key(|(index, _)| *index);
    proofs.into_iter().map(|(_, proof)| proof).collect()
}
