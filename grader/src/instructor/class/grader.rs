//! Gives a verdict on one answer, with nothing left over from the one before.

use super::history::History;
use super::sha256;
use crate::course::{Course, Lesson};
use crate::grade::verdict::{Status, Verdict};
use crate::grade::{Author, Compiled, Dependencies, LessonGrader, Observer, Sources};
use crate::instructor::sandbox::{Sandbox, Usage};
use crate::{files, text};
use anyhow::{Context, Result, bail, ensure};
use std::path::Path;
use std::process::Command;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use walkdir::WalkDir;

const USUAL_DEPTH: usize = 20;

pub struct ClassGrader<'a> {
    pub course: &'a Course,
    pub dependencies: &'a Dependencies,
    pub sandbox: Option<&'a Sandbox>,
    pub secret_seed: u64,
    pub history: &'a History,
    pub observer: Observer<'a>,
    pub graded: AtomicUsize,
}

pub struct Assignment<'a> {
    pub lesson: &'a Lesson,
    pub sources: Sources,
    pub solution: Option<Vec<u8>>,
    /// The cases' paths, once one answer's program has listed them.
    cases: OnceLock<Vec<String>>,
}

impl<'a> Assignment<'a> {
    pub fn read(lesson: &'a Lesson) -> Result<Self> {
        let sources = Sources::read(lesson)?.with_private_cases(lesson)?;
        Ok(Self {
            lesson,
            sources,
            solution: files::read_if_present(&lesson.solution())?,
            cases: OnceLock::new(),
        })
    }

    /// A warning for the instructor, if an answer to this lesson could forge a pass.
    pub fn lack_of_protection(&self) -> Option<String> {
        let why = if self.lesson.allows_unsafe {
            "its answers may use `unsafe`"
        } else if self.sources.declares_the_answer_first() {
            "its main.rs has `mod task;` before `mod grader;`"
        } else {
            return None;
        };
        let id = &self.lesson.id;
        Some(format!(
            "The marks for `{id}` are unprotected: {why}, so an answer could forge a pass."
        ))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Scheduling {
    Parallel,
    Alone,
}

impl ClassGrader<'_> {
    pub fn sandbox_level(&self) -> &'static str {
        self.sandbox.map_or("none", Sandbox::level)
    }

    /// How many answers so far had no verdict to reuse.
    pub fn graded(&self) -> usize {
        self.graded.load(Ordering::Relaxed)
    }

    /// `None` when the other answers under way may be to blame, so it must be tried alone.
    pub fn verdict(
        &self,
        assignment: &Assignment,
        answer: &[u8],
        scratch: &Path,
        scheduling: Scheduling,
    ) -> Result<Option<Verdict>> {
        if text::same(answer, &assignment.sources.starter) {
            return Ok(Some(Verdict::without_cases(Status::Todo, "")));
        }
        let key = self.key(assignment, answer);
        if let Some(verdict) = self.history.recall(&key) {
            return Ok(Some(verdict));
        }
        // An answer that could forge a pass could forge the list too, and so must not share it.
        let own_list = OnceLock::new();
        let cases = match assignment.lack_of_protection() {
            Some(_) => &own_list,
            None => &assignment.cases,
        };
        let usage = self.sandbox.map(|_| Usage::new(scratch));
        let grader = LessonGrader {
            observer: &|event| {
                usage.as_ref().map_or(Ok(()), Usage::check)?;
                (self.observer)(event)
            },
            ..self.grader(assignment, scratch)?
        };
        let mut result = grader.grade_for_marks(answer, self.secret_seed, cases);
        if let Some(excess) = usage.as_ref().and_then(Usage::excess) {
            wipe(scratch)?;
            result = Ok(Verdict::without_cases(Status::Crashed, excess));
        }
        let verdict = match (result, scheduling) {
            (Ok(verdict), _) if verdict.status != Status::Timeout => verdict,
            (_, Scheduling::Parallel) => return Ok(None),
            (Ok(verdict), Scheduling::Alone) => verdict,
            (Err(fault), Scheduling::Alone) => {
                // One answer must not stop the class, and a broken set-up must not cost points.
                self.prove_set_up(assignment, scratch)?;
                let why = format!(
                    "This answer breaks the compiler or the test program, which the starter does not.\n\n{}",
                    text::printable(&text::clip(&format!("{fault:#}"), 2000))
                );
                Verdict::without_cases(Status::Crashed, why)
            }
        };
        self.graded.fetch_add(1, Ordering::Relaxed);
        self.history.remember(&key, &verdict)?;
        Ok(Some(verdict))
    }

    /// Fails unless the lesson's own starter compiles and runs under the same conditions.
    pub fn prove_set_up(&self, assignment: &Assignment, scratch: &Path) -> Result<()> {
        let grader = self.grader(assignment, scratch)?;
        let attempt = || match grader.compile(&assignment.sources.starter)? {
            Compiled::Ready { .. } => grader.run_cases(None, None).map(drop),
            Compiled::Refused(verdict) => bail!(verdict.message),
        };
        attempt().with_context(|| {
            let advice = match self.sandbox {
                Some(_) => " If `verify` passes, the sandbox is in its way.",
                None => "",
            };
            let id = &assignment.lesson.id;
            format!("the starter of `{id}` cannot be graded, so no answer can.{advice} The cause")
        })
    }

    fn grader<'a>(
        &'a self,
        assignment: &'a Assignment,
        scratch: &'a Path,
    ) -> Result<LessonGrader<'a>> {
        wipe(scratch)?;
        // Under the chroot, other workers' compilers can find this folder.
        #[cfg(unix)]
        std::fs::set_permissions(scratch, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
        Ok(LessonGrader {
            lesson: assignment.lesson,
            sources: &assignment.sources,
            dependencies: self.dependencies,
            limits: self.course.limits,
            scratch,
            observer: self.observer,
            author: Author::Student(self.sandbox.map(|sandbox| sandbox as _)),
        })
    }

    /// Students choose the answer's bytes, so the hash is one whose collisions cannot be found.
    fn key(&self, assignment: &Assignment, answer: &[u8]) -> String {
        let conditions = (
            self.dependencies.shared.0,
            assignment.sources.digest.0,
            assignment.lesson.relative_src(),
            assignment.lesson.allows_unsafe,
            self.secret_seed,
            self.course.limits,
            self.sandbox_level(),
        );
        sha256(&[format!("{conditions:?}\n").as_bytes(), answer].concat())
    }
}

/// Leaves an empty folder.
pub fn wipe(scratch: &Path) -> Result<()> {
    // The standard library recurses, and an answer can nest folders deeper than the stack.
    let is_deep = |entry: &walkdir::Result<walkdir::DirEntry>| match entry {
        Ok(entry) => entry.depth() > USUAL_DEPTH,
        // Its path may be too long to follow.
        Err(error) => error.depth() > 0,
    };
    let mut entries = WalkDir::new(scratch).into_iter();
    if cfg!(unix) && entries.any(|entry| is_deep(&entry)) {
        let removal = Command::new("rm").arg("-rf").arg(scratch).status();
        ensure!(
            removal.is_ok_and(|status| status.success()),
            files::cannot("remove", scratch)
        );
    }
    files::empty_folder(scratch)
}
