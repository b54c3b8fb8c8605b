//! Proves one lesson: its solution, its starter and its known mistakes.

use super::{LessonReport, Problem, Seeds};
use crate::course::mistakes::{CAUGHT_BY, Mistake};
use crate::course::{Course, Lesson, layout};
use crate::grade::process;
use crate::grade::verdict::{Status, TYPICAL, Verdict};
use crate::grade::{
    Author, Compiled, Dependencies, LessonGrader, Linter, Observer, Scratch, Sources,
};
use crate::{files, text};
use anyhow::Result;
use std::collections::HashSet;
use std::path::Path;

pub fn prove<'a>(
    course: &Course,
    lesson: &'a Lesson,
    dependencies: &Dependencies,
    seeds: Seeds,
    observer: Observer,
) -> Result<LessonReport<'a>> {
    let sources = Sources::read(lesson)?.with_private_cases(lesson)?;
    let scratch = Scratch::claim(&course.build_folder()?.join("verify").join(&lesson.id))?;
    let grader = LessonGrader {
        lesson,
        sources: &sources,
        dependencies,
        limits: course.limits,
        scratch: &scratch.path,
        observer,
        author: Author::User,
    };
    let mut verifier = Verifier {
        grader,
        seeds,
        problems: Vec::new(),
    };
    let cases = verifier.solution()?;
    verifier.starter()?;
    let mistakes = lesson.mistakes()?;
    for mistake in &mistakes {
        verifier.mistake(mistake)?;
    }
    Ok(LessonReport {
        lesson,
        cases,
        mistakes: mistakes.len(),
        problems: verifier.problems,
    })
}

struct Verifier<'a> {
    grader: LessonGrader<'a>,
    seeds: Seeds,
    problems: Vec<Problem>,
}

impl Verifier<'_> {
    /// Gives the number of cases.
    fn solution(&mut self) -> Result<usize> {
        let path = self.grader.lesson.solution();
        if !self.compile(&path, &[Linter::Clippy, Linter::ClippyWithCases])? {
            return Ok(0);
        }
        let mut rustfmt = self.grader.dependencies.tool("rustfmt", "rustfmt")?;
        let line = self.grader.dependencies.rustc_line(self.grader.lesson)?;
        rustfmt
            .args(["--check", "--color=never"])
            .args(line.edition())
            .arg(&path);
        if !process::run(rustfmt, &|_| Ok(()))?.succeeded() {
            self.report(&path, "rustfmt would change this file. Run rustfmt on it.");
        }

        let mut names = Vec::new();
        self.run(&path, None, |verdict| {
            names = verdict.cases.iter().map(|case| case.name.clone()).collect();
            (verdict.status != Status::Passed).then(|| {
                let case = verdict.telling_case().map_or("", |case| &case.name);
                format!(
                    "The solution fails the case `{case}`:\n\n{}",
                    verdict.explanation()
                )
            })
        })?;
        let mut seen = HashSet::new();
        for name in names.iter().filter(|name| !seen.insert(*name)) {
            self.report(
                &self.grader.lesson.folder.join("src/grader.rs"),
                &format!("Two cases are named `{name}`. Rename one."),
            );
        }
        Ok(names.len())
    }

    fn starter(&mut self) -> Result<()> {
        let path = self.grader.lesson.starter();
        if !self.compile(&path, &[Linter::Rustc])? {
            return Ok(());
        }
        self.run(&path, None, |verdict| match verdict.status {
            Status::Todo | Status::Failed => None,
            Status::Passed => {
                Some("The starter passes, which leaves the learner nothing to do.".into())
            }
            _ => Some(format!(
                "The starter must fail at a case, but its run stopped:\n\n{}",
                verdict.message
            )),
        })
    }

    fn mistake(
        &mut self,
        Mistake {
            path, caught_by, ..
        }: &Mistake,
    ) -> Result<()> {
        let Some(name) = caught_by.as_deref() else {
            self.report(
                path,
                &format!("The first line must be `{CAUGHT_BY} <case name>`."),
            );
            return Ok(());
        };
        if !self.compile(path, &[])? {
            return Ok(());
        }
        if files::name(path) == layout::CONSTANT_MISTAKE {
            self.run(path, None, |verdict| {
                let mut typical = verdict.cases.iter().filter(|case| case.name.starts_with(TYPICAL)).peekable();
                (typical.peek().is_some() && typical.all(|case| case.passed))
                    .then(|| "A constant passes the typical cases, and so earns half the points. Give them inputs with other results.".into())
            })?;
        }
        self.run(path, Some(name), |verdict| {
            match verdict.cases.iter().find(|case| case.name == name) {
                None => {
                    let names = verdict.cases.iter().map(|case| case.name.as_str());
                    Some(format!(
                        "There is no case `{name}`.{}",
                        text::suggest(name, names)
                    ))
                }
                Some(case) if case.ran && !case.passed => None,
                Some(_) => Some(match verdict.telling_case() {
                    Some(other) => format!(
                        "The case `{name}` does not catch this mistake, though `{}` does.",
                        other.name
                    ),
                    None => "This mistake passes every case. Add one that catches it.".into(),
                }),
            }
        })
    }

    /// Says whether the file compiled. With any `linters`, it must be free of warnings too.
    fn compile(&mut self, path: &Path, linters: &[Linter]) -> Result<bool> {
        let mut complaint = match self.grader.compile(&files::read(path)?)? {
            Compiled::Ready { warning } => warning.filter(|_| !linters.is_empty()),
            Compiled::Refused(verdict) => {
                self.report(
                    path,
                    &format!("As task.rs, this does not compile:\n\n{}", verdict.message),
                );
                return Ok(false);
            }
        };
        for &linter in linters {
            if complaint.is_none() {
                complaint = self.grader.lint(linter)?;
            }
        }
        if let Some(complaint) = complaint {
            self.report(
                path,
                &format!("As task.rs, this gives a warning:\n\n{complaint}"),
            );
        }
        Ok(true)
    }

    /// Runs what was last compiled under each seed, until `object` finds fault with a verdict.
    fn run(
        &mut self,
        path: &Path,
        telling_case: Option<&str>,
        mut object: impl FnMut(&Verdict) -> Option<String>,
    ) -> Result<()> {
        for (round, seed) in self.seeds.each().enumerate() {
            // The first round shows that the case exists, and which others catch the mistake.
            let only = telling_case.filter(|_| round > 0);
            if let Some(objection) = object(&self.grader.run_cases(seed, only)?) {
                let seed = seed
                    .map(|seed| format!("With seed {seed}: "))
                    .unwrap_or_default();
                self.report(path, &(seed + &objection));
                break;
            }
        }
        Ok(())
    }

    fn report(&mut self, path: &Path, what: &str) {
        self.problems.push(Problem::new(path, what));
    }
}
