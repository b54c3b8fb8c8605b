//! Which lesson is watched, and what is known about each. Nothing here draws.

use super::saves::{Followed, Saves};
use super::worker::{Job, News, Worker};
use crate::course::{Course, Lesson};
use crate::grade::verdict::{Status, Verdict};
use crate::grade::{Freshness, Standing};
use crate::learner::progress::{Progress, Snapshot};
use anyhow::Result;

/// What an event did to the session.
#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    Nothing,
    Detail,
    Saved,
    /// The watched lesson has a verdict.
    Verdict,
    Fault,
    CheckedAll,
}

pub struct Session<'a> {
    pub course: &'a Course,
    pub standings: Vec<Standing<'a>>,
    pub current: usize,
    /// What is being waited for, if anything.
    pub activity: Option<String>,
    pub fault: Option<String>,
    pub example: Option<String>,
    pub advice: Option<String>,
    pub mistakes: Option<String>,
    /// Saving the next unsolved lesson leads there, once this one has passed.
    pub moves_on: bool,
    /// No lesson was asked for, and all that were graded so far had been solved before.
    seeking: bool,
    checking_all: bool,
    file: Followed<'a>,
    next_file: Option<(usize, Followed<'a>)>,
    saves: Saves,
    worker: Worker,
}

impl<'a> Session<'a> {
    pub fn open(
        course: &'a Course,
        seed: Option<u64>,
        named: Option<&Lesson>,
        worker: Worker,
        mut saves: Saves,
    ) -> Result<Self> {
        let progress = Progress::open(course, seed)?;
        // A lesson with a missing file reports that when it is visited.
        let recall = |lesson| match Snapshot::take(lesson) {
            Ok(snapshot) => progress.recall(&snapshot),
            Err(_) => ungraded(lesson),
        };
        let standings: Vec<_> = course.lessons.iter().map(recall).collect();
        let is_start = |standing: &Standing| match named {
            Some(named) => standing.lesson.id == named.id,
            None => !standing.is_passed(),
        };
        let current = standings
            .iter()
            .position(is_start)
            .unwrap_or(standings.len() - 1);
        let mut session = Self {
            course,
            standings,
            current,
            activity: None,
            fault: None,
            example: None,
            advice: None,
            mistakes: None,
            moves_on: named.is_none(),
            seeking: false,
            checking_all: false,
            file: saves.follow(&course.lessons[current]),
            next_file: None,
            saves,
            worker,
        };
        session.grade();
        session.seeking = named.is_none();
        Ok(session)
    }

    pub fn standing(&self) -> &Standing<'a> {
        &self.standings[self.current]
    }

    pub fn lesson(&self) -> &'a Lesson {
        self.standing().lesson
    }

    pub fn answer(&self) -> &[u8] {
        self.file.content.as_deref().unwrap_or_default()
    }

    pub fn is_untouched(&self) -> bool {
        std::fs::read(self.lesson().starter())
            .is_ok_and(|starter| crate::text::same(&starter, self.answer()))
    }

    pub fn sections(&self) -> impl Iterator<Item = &[Standing<'a>]> {
        self.standings
            .chunk_by(|one, next| one.lesson.section_id == next.lesson.section_id)
    }

    pub fn solved(&self) -> usize {
        self.standings
            .iter()
            .filter(|standing| standing.is_passed())
            .count()
    }

    pub fn is_finished(&self) -> bool {
        self.solved() == self.standings.len()
    }

    /// The first unsolved lesson after this one, going round to those that were skipped.
    pub fn next_unsolved(&self) -> Option<usize> {
        (self.current + 1..self.standings.len())
            .chain(0..self.current)
            .find(|&index| !self.standings[index].is_passed())
    }

    /// Grades even what is known already, which leaves rustc's cache warm for the first save.
    pub fn go_to(&mut self, index: usize) {
        self.current = index;
        self.file = self.saves.follow(self.lesson());
        self.next_file = None;
        self.grade();
    }

    pub fn grade(&mut self) {
        (self.example, self.advice, self.mistakes) = (None, None, None);
        (self.seeking, self.checking_all) = (false, false);
        self.fault = self.file.content.clone().err();
        self.activity = self
            .fault
            .is_none()
            .then(|| format!("grading {}", self.lesson().id));
        if self.fault.is_some() {
            self.worker.cancel();
            self.standings[self.current] = ungraded(self.lesson());
        } else {
            self.worker
                .begin(Job::Grade(self.current, self.answer().to_vec()));
        }
    }

    pub fn check_all(&mut self) {
        (self.seeking, self.checking_all) = (false, true);
        self.fault = None;
        self.activity = Some("checking all".into());
        self.worker.begin(Job::CheckAll);
    }

    pub fn fetch_extras(&self) {
        if self.standing().is_passed() && self.activity.is_none() {
            self.worker
                .begin(Job::Extras(self.current, self.answer().to_vec()));
        }
    }

    pub fn fetch_mistakes(&self) {
        if self.mistakes.is_none() {
            self.worker
                .begin(Job::Mistakes(self.current, self.answer().to_vec()));
        }
    }

    pub fn look_for_saves(&mut self) -> Change {
        if self.file.refresh() {
            self.grade();
        } else if let Some((index, file)) = &mut self.next_file
            && file.refresh()
        {
            let index = *index;
            self.go_to(index);
        } else {
            return Change::Nothing;
        }
        if self.fault.is_some() {
            Change::Fault
        } else {
            Change::Saved
        }
    }

    pub fn hear(&mut self, number: u64, news: News) -> Change {
        if !self.worker.wants(number) {
            return Change::Nothing;
        }
        match news {
            News::Activity(step) => self.activity = Some(step),
            News::Example(output) => self.example = Some(output),
            News::Advice(advice) => self.advice = Some(advice),
            News::Mistakes(page) => self.mistakes = Some(page),
            News::Fault(fault) => {
                (self.activity, self.fault) = (None, Some(fault));
                return Change::Fault;
            }
            News::CheckedAll => {
                (self.activity, self.checking_all) = (None, false);
                return Change::CheckedAll;
            }
            News::Graded {
                index,
                verdict,
                freshness,
                is_solution,
            } => {
                let lesson = &self.course.lessons[index];
                self.standings[index] = Standing {
                    lesson,
                    verdict,
                    freshness,
                    is_solution,
                };
                if !self.checking_all {
                    return self.settle();
                }
            }
        }
        Change::Detail
    }

    fn settle(&mut self) -> Change {
        self.activity = None;
        match self.next_unsolved().filter(|_| self.standing().is_passed()) {
            Some(next) if self.seeking => {
                self.go_to(next);
                self.seeking = true;
                return Change::Detail;
            }
            Some(next) if self.moves_on => {
                let lesson = &self.course.lessons[next];
                self.next_file = Some((next, self.saves.follow(lesson)));
            }
            _ => self.next_file = None,
        }
        self.seeking = false;
        Change::Verdict
    }
}

fn ungraded(lesson: &Lesson) -> Standing<'_> {
    Standing {
        lesson,
        verdict: Verdict::without_cases(Status::NotRun, ""),
        freshness: Freshness::NeverGraded,
        is_solution: false,
    }
}
