//! Where each lesson stands, going by the contents of its files.

use crate::course::{Course, Lesson};
use crate::files::{self, Digest};
use crate::grade::{Author, Bench, Dependencies, Observer, Scratch, Sources, shared_digest};
use crate::text;
use crate::verdict::{Status, Verdict};
use anyhow::Result;
use std::fs;
use std::path::PathBuf;

pub struct Standing<'a> {
    pub lesson: &'a Lesson,
    pub verdict: Verdict,
    pub basis: Basis,
    /// The lesson's task.rs holds the course's solution.
    pub is_solution: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Basis {
    /// These very files were graded, now or earlier.
    Graded,
    /// The untouched starter is known to fail without a build.
    Untouched,
    /// Something changed after the last verdict.
    Stale,
    NeverGraded,
}

impl Standing<'_> {
    pub fn is_passed(&self) -> bool {
        self.verdict.status == Status::Passed
    }

    pub fn points(&self) -> u64 {
        self.verdict.points(self.lesson.points)
    }
}

#[derive(Clone)]
pub struct Progress<'a> {
    course: &'a Course,
    seed: Option<u64>,
    shared: Digest,
}

/// One reading of a lesson's files.
pub struct Snapshot<'a> {
    lesson: &'a Lesson,
    sources: Sources,
    answer: Vec<u8>,
}

impl<'a> Snapshot<'a> {
    pub fn take(lesson: &'a Lesson) -> Result<Self> {
        Self::holding(lesson, lesson.read_answer()?)
    }

    /// With an answer that was read earlier, and may have been saved over since.
    pub fn holding(lesson: &'a Lesson, answer: Vec<u8>) -> Result<Self> {
        Ok(Self {
            lesson,
            sources: Sources::read(lesson)?,
            answer,
        })
    }

    fn is_untouched(&self) -> bool {
        text::same(&self.answer, &self.sources.starter)
    }

    fn standing(&self, verdict: Verdict, basis: Basis) -> Standing<'a> {
        let is_solution = fs::read(self.lesson.solution())
            .is_ok_and(|solution| text::same(&solution, &self.answer));
        Standing {
            lesson: self.lesson,
            verdict,
            basis,
            is_solution,
        }
    }
}

impl<'a> Progress<'a> {
    pub fn open(course: &'a Course, seed: Option<u64>) -> Result<Self> {
        Ok(Self {
            course,
            seed,
            shared: shared_digest(course)?,
        })
    }

    /// What is known without starting any process.
    pub fn recall(&self, snapshot: &Snapshot<'a>) -> Standing<'a> {
        let record = fs::read_to_string(self.path(snapshot.lesson)).ok();
        let remembered = record.as_deref().and_then(|record| {
            let (seal, body) = record.split_once('\n')?;
            (seal == self.seal(snapshot, body))
                .then(|| Verdict::from_json(&serde_json::from_str(body).ok()?))?
        });
        let (status, basis) = match remembered {
            Some(verdict) => return snapshot.standing(verdict, Basis::Graded),
            None if snapshot.is_untouched() => (Status::Todo, Basis::Untouched),
            None if record.is_some() => (Status::NotRun, Basis::Stale),
            None => (Status::NotRun, Basis::NeverGraded),
        };
        snapshot.standing(Verdict::without_cases(status, ""), basis)
    }

    pub fn grade(&mut self, snapshot: &Snapshot<'a>, observer: Observer) -> Result<Standing<'a>> {
        let Snapshot {
            lesson,
            sources,
            answer,
        } = snapshot;
        let dependencies = Dependencies::prepare(self.course, observer)?;
        self.shared = dependencies.shared;
        let scratch = Scratch::claim(&self.course.build_folder()?.join("check").join(&lesson.id))?;
        let bench = Bench {
            lesson,
            sources,
            dependencies: &dependencies,
            limits: self.course.limits,
            scratch: &scratch.path,
            observer,
            author: Author::User,
        };
        let mut verdict = bench.grade(answer, self.seed)?;
        if verdict.status == Status::Failed && snapshot.is_untouched() {
            verdict.status = Status::Todo;
        }
        if Status::WORTH_REMEMBERING.contains(&verdict.status) {
            let body = verdict.to_json().to_string();
            super::create(self.course)?;
            files::write(
                &self.path(lesson),
                format!("{}\n{body}", self.seal(snapshot, &body)),
            )?;
        }
        Ok(snapshot.standing(verdict, Basis::Graded))
    }

    /// Trying another seed leaves the progress under the default one alone.
    fn path(&self, lesson: &Lesson) -> PathBuf {
        let suffix = if self.seed.is_some() { ".seeded" } else { "" };
        super::folder(self.course).join(format!("progress/{}{suffix}", lesson.id))
    }

    /// Ties a record to all that it depends on and to its own text, so that one which is stale,
    /// torn or garbled is never believed.
    fn seal(&self, snapshot: &Snapshot, body: &str) -> String {
        let limits = self.course.limits;
        let settings = (
            self.seed,
            limits.test_seconds,
            limits.compile_seconds,
            limits.memory_mib,
            limits.output_kib,
        );
        let digest = self
            .shared
            .with(snapshot.sources.digest.0.to_le_bytes())
            .with(&snapshot.answer);
        let digest = digest
            .with(snapshot.lesson.relative_src())
            .with(format!("{settings:?}"))
            .with(body);
        format!("version 1 {:016x}", digest.0)
    }
}
