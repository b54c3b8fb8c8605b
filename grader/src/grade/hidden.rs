//! Grades for marks, without giving away the private cases or the secret seed.
//!
//! The cases run twice. The first run is the one that the student can make too, and all messages
//! come from it. The second has the private cases and the secret seed, and the student learns only
//! which cases passed.

use super::cases::case_name;
use super::compile::Compiled;
use super::sources::PRIVATE_CASES;
use super::verdict::{Case, Status, Verdict};
use super::{LessonGrader, SEED_VARIABLE};
use anyhow::{Result, anyhow, bail};
use std::sync::OnceLock;

impl LessonGrader<'_> {
    /// `listed` keeps the paths of the lesson's cases from one answer to the next.
    pub fn grade_for_marks(
        &self,
        answer: &[u8],
        secret_seed: u64,
        listed: &OnceLock<Vec<String>>,
    ) -> Result<Verdict> {
        match self.compile(answer) {
            Ok(Compiled::Ready { .. }) => {}
            Ok(Compiled::Refused(verdict)) if verdict.status == Status::Timeout => {
                return Ok(verdict);
            }
            _ if self.sources.has_private_cases() => return self.refusal_in_public(answer),
            Ok(Compiled::Refused(verdict)) => return Ok(verdict),
            Err(fault) => return Err(fault),
        }
        if listed.get().is_none() {
            listed.set(self.list_cases()?).ok();
        }
        let (private, public): (Vec<_>, Vec<_>) = (listed.get().into_iter().flatten().cloned())
            .partition(|path| path.starts_with(PRIVATE_CASES));
        let mut verdict = self.run_these(&public, None)?;
        let not_run = |path: &String| Case::not_run(case_name(path));
        verdict.cases.extend(private.iter().map(not_run));

        // A case that has failed once stays failed.
        let (paths, cases): (Vec<_>, Vec<_>) = (public.iter().chain(&private).cloned())
            .zip(&mut verdict.cases)
            .filter(|(path, case)| case.passed || path.starts_with(PRIVATE_CASES))
            .unzip();
        let hidden = self.run_these(&paths, Some(secret_seed)).map_err(|_| {
            // A fault's text may quote what the program printed.
            anyhow!("the run with the private cases and the secret seed could not be made")
        })?;
        for ((path, case), found) in paths.iter().zip(cases).zip(hidden.cases) {
            if found.ran && !found.passed {
                verdict.instructor_notes += &note(&found);
            }
            *case = Case {
                message: match found.ran && !found.passed {
                    true => self.what_a_student_may_know(path),
                    false => found.message,
                },
                output: String::new(),
                ..found
            };
        }
        if verdict.message.is_empty() {
            (verdict.status, verdict.message) = match hidden.status {
                Status::Timeout => (hidden.status, stopped("ran out of time")),
                Status::Crashed => (hidden.status, stopped("crashed")),
                _ => (Status::Failed, String::new()),
            };
        }
        Ok(verdict.settled())
    }

    /// The compiler's messages may quote any file that it reads, so it runs without the private cases.
    fn refusal_in_public(&self, answer: &[u8]) -> Result<Verdict> {
        let public = LessonGrader {
            sources: &self.sources.without_private_cases(),
            ..*self
        };
        match public.compile(answer)? {
            Compiled::Refused(verdict) => Ok(verdict),
            Compiled::Ready { .. } => bail!(
                "it compiles with the public cases, but not with the private ones. An answer must keep the starter's names and types, and `verify` checks the private cases."
            ),
        }
    }

    fn what_a_student_may_know(&self, path: &str) -> String {
        match path.starts_with(PRIVATE_CASES) {
            true => "Your answer fails this private case, whose input is not shown. It tests\nonly what the lesson's README asks for, so read its rules again.".into(),
            false => format!(
                "Your answer passes this case on the inputs that you have, and fails on\nothers of the same kind. To try others, give the grader\n`check {} --seed N` with any numbers.",
                self.lesson.id
            ),
        }
    }
}

fn stopped(how: &str) -> String {
    format!("Your answer {how} on an input that is not shown.")
}

/// The failure in full, but for the seed, which stays in one place.
fn note(case: &Case) -> String {
    let account = case.account();
    let lines = account.lines().filter(|line| !line.contains(SEED_VARIABLE));
    let body: String = lines.map(|line| format!("  {line}\n")).collect();
    format!("Case {}:\n{}\n\n", case.name, body.trim_end())
}
