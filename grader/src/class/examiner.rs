//! Gives a verdict on one answer, with nothing left over from the one before.

use super::ledger::Ledger;
use super::sha256;
use crate::course::{Course, Lesson};
use crate::grade::{Author, Bench, Compiled, Dependencies, Observer, Sources};
use crate::sandbox::Sandbox;
use crate::verdict::{Status, Verdict};
use crate::{files, text};
use anyhow::{Context, Result, bail, ensure};
use std::path::Path;
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};

pub struct Examiner<'a> {
    pub course: &'a Course,
    pub dependencies: &'a Dependencies,
    pub sandbox: Option<&'a Sandbox>,
    pub seed: Option<u64>,
    pub ledger: &'a Ledger,
    pub observer: Observer<'a>,
    pub graded: AtomicUsize,
}

pub struct Paper<'a> {
    pub lesson: &'a Lesson,
    pub sources: Sources,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Company {
    Others,
    Alone,
}

impl Examiner<'_> {
    /// `None` when the other answers under way may be to blame, so it must be tried alone.
    pub fn verdict(
        &self,
        paper: &Paper,
        answer: &[u8],
        scratch: &Path,
        company: Company,
    ) -> Result<Option<Verdict>> {
        if text::same(answer, &paper.sources.starter) {
            return Ok(Some(Verdict::without_cases(Status::Todo, "")));
        }
        let key = self.key(paper, answer);
        if let Some(verdict) = self.ledger.recall(&key) {
            return Ok(Some(verdict));
        }
        let verdict = match (
            self.bench(paper, scratch)?.grade(answer, self.seed),
            company,
        ) {
            (Ok(verdict), _) if verdict.status != Status::Timeout => verdict,
            (_, Company::Others) => return Ok(None),
            (Ok(verdict), Company::Alone) => verdict,
            (Err(fault), Company::Alone) => {
                // One answer must not stop the class, and a broken set-up must not cost points.
                self.prove_set_up(paper, scratch)?;
                let why = format!(
                    "This answer breaks the compiler or the test program, which the starter does not.\n\n{}",
                    text::printable(&text::clip(&format!("{fault:#}"), 2000))
                );
                Verdict::without_cases(Status::Crashed, why)
            }
        };
        self.graded.fetch_add(1, Ordering::Relaxed);
        self.ledger.remember(&key, &verdict)?;
        Ok(Some(verdict))
    }

    /// Fails unless the lesson's own starter compiles and runs under the same conditions.
    pub fn prove_set_up(&self, paper: &Paper, scratch: &Path) -> Result<()> {
        let bench = self.bench(paper, scratch)?;
        let attempt = || match bench.compile(&paper.sources.starter)? {
            Compiled::Ready { .. } => bench.run_cases(self.seed, None).map(drop),
            Compiled::Refused(verdict) => bail!(verdict.message),
        };
        attempt().with_context(|| {
            let advice = match self.sandbox {
                Some(_) => " If `verify` passes, the sandbox is in its way.",
                None => "",
            };
            let id = &paper.lesson.id;
            format!("the starter of `{id}` cannot be graded, so no answer can.{advice} The cause")
        })
    }

    fn bench<'a>(&'a self, paper: &'a Paper, scratch: &'a Path) -> Result<Bench<'a>> {
        wipe(scratch)?;
        Ok(Bench {
            lesson: paper.lesson,
            sources: &paper.sources,
            dependencies: self.dependencies,
            limits: self.course.limits,
            scratch,
            observer: self.observer,
            author: Author::Student(self.sandbox),
        })
    }

    /// Students choose the answer's bytes, so the hash is one whose collisions cannot be found.
    fn key(&self, paper: &Paper, answer: &[u8]) -> String {
        let conditions = (
            self.dependencies.shared.0,
            paper.sources.digest.0,
            paper.lesson.relative_src(),
            self.seed,
            self.course.limits,
            self.sandbox.is_some(),
        );
        sha256(&[format!("{conditions:?}\n").as_bytes(), answer].concat())
    }
}

/// Leaves an empty folder.
pub fn wipe(scratch: &Path) -> Result<()> {
    // The standard library recurses, and an answer can nest folders deeper than the stack.
    if cfg!(unix) {
        let removal = Command::new("rm").arg("-rf").arg(scratch).status();
        ensure!(
            removal.is_ok_and(|status| status.success()),
            files::cannot("remove", scratch)
        );
    }
    files::empty_folder(scratch)
}
