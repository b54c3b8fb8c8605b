//! Where each lesson stands, going by the contents of its files.

use crate::course::{Course, Lesson};
use crate::files::{self, Digest};
use crate::grade::verdict::{Status, Verdict};
use crate::grade::{Freshness, Sources, Standing, shared_digest};
use crate::text;
use anyhow::Result;
use std::fs;
use std::path::PathBuf;

#[derive(Clone)]
pub struct Progress<'a> {
    pub course: &'a Course,
    pub seed: Option<u64>,
    pub(super) shared: Digest,
}

/// One reading of a lesson's files.
pub struct Snapshot<'a> {
    pub lesson: &'a Lesson,
    pub sources: Sources,
    pub answer: Vec<u8>,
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

    fn standing(&self, verdict: Verdict, freshness: Freshness) -> Standing<'a> {
        let is_solution = fs::read(self.lesson.solution())
            .is_ok_and(|solution| text::same(&solution, &self.answer));
        Standing {
            lesson: self.lesson,
            verdict,
            freshness,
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
            (seal == self.seal(snapshot, body)).then(|| serde_json::from_str(body).ok())?
        });
        let (status, freshness) = match remembered {
            Some(verdict) => return snapshot.standing(verdict, Freshness::Graded),
            None if snapshot.is_untouched() => (Status::Todo, Freshness::Untouched),
            None if record.is_some() => (Status::NotRun, Freshness::Stale),
            None => (Status::NotRun, Freshness::NeverGraded),
        };
        snapshot.standing(Verdict::without_cases(status, ""), freshness)
    }

    /// Keeps a verdict that was reached with the shared crates whose hash is `shared`.
    pub fn record(
        &mut self,
        snapshot: &Snapshot<'a>,
        shared: Digest,
        mut verdict: Verdict,
    ) -> Result<Standing<'a>> {
        self.shared = shared;
        if verdict.status == Status::Failed && snapshot.is_untouched() {
            verdict.status = Status::Todo;
        }
        if Status::WORTH_REMEMBERING.contains(&verdict.status) {
            let body = serde_json::to_string(&verdict)?;
            super::create(self.course)?;
            files::write(
                &self.path(snapshot.lesson),
                format!("{}\n{body}", self.seal(snapshot, &body)),
            )?;
        }
        Ok(snapshot.standing(verdict, Freshness::Graded))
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
