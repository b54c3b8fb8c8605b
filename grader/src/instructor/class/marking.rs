//! Works through the students in parallel, and writes each one's reports as soon as they are known.

use super::bar::Bar;
use super::fingerprint;
use super::grader::{Assignment, ClassGrader, Scheduling};
use super::intake::{Answer, Catalogue, Student, Submission};
use crate::formats::class::{self, Mark, Row, feedback};
use crate::formats::json;
use crate::grade::verdict::{Status, Verdict};
use crate::grade::{Freshness, Standing};
use crate::{files, parallel, text};
use anyhow::Result;
use std::fs;
use std::path::Path;

pub struct Marking<'a> {
    pub grader: &'a ClassGrader<'a>,
    pub catalogue: &'a Catalogue<'a>,
    pub assignments: &'a [Assignment<'a>],
    pub out: &'a Path,
    /// Holds a numbered folder for each worker.
    pub work: &'a Path,
}

impl Marking<'_> {
    pub fn rows(&self, students: &[Student]) -> Result<Vec<Row>> {
        let bar = Bar::new(students.len());
        let attempt = |worker: usize, student: &Student, scheduling| {
            let scratch = self.work.join(worker.to_string());
            let row = self.row(student, &scratch, scheduling)?;
            Ok(row.inspect(|_| bar.advance()))
        };
        let rows = parallel::map_by_worker(students, |worker, student| {
            attempt(worker, student, Scheduling::Parallel)
        })?;
        let finish = |(student, row): (&Student, Option<Row>)| {
            row.map(Ok).unwrap_or_else(|| {
                bar.say(&format!("Trying {} again, alone", student.name));
                let row = attempt(0, student, Scheduling::Alone)?;
                Ok(row.expect("alone, every answer gets a verdict"))
            })
        };
        students.iter().zip(rows).map(finish).collect()
    }

    /// `None` when one of the answers must be tried alone.
    fn row(
        &self,
        student: &Student,
        scratch: &Path,
        scheduling: Scheduling,
    ) -> Result<Option<Row>> {
        let (answers, doubts, refusal) = match self.catalogue.submission(student) {
            Ok(Submission { answers, doubts }) => (answers, doubts, None),
            Err(problem) => (Vec::new(), Vec::new(), Some(format!("{problem:#}"))),
        };
        let (mut standings, mut sources) = (Vec::new(), Vec::new());
        for (assignment, answer) in self.assignments.iter().zip(&answers) {
            let (verdict, source) = match answer {
                Answer::Lacking(why) => (Some(Verdict::without_cases(Status::NotRun, why)), None),
                Answer::Sent(bytes) => (
                    self.grader
                        .verdict(assignment, bytes, scratch, scheduling)?,
                    Some(bytes.as_slice()),
                ),
            };
            let solution = assignment.solution.as_deref();
            standings.extend(verdict.map(|verdict| Standing {
                lesson: assignment.lesson,
                verdict,
                freshness: Freshness::Graded,
                is_solution: (source.zip(solution)).is_some_and(|(a, b)| text::same(a, b)),
            }));
            sources.push(source);
        }
        if standings.len() < answers.len() {
            return Ok(None);
        }

        let notes = instructor_notes(&standings);
        let sentences = Vec::from_iter(lacking(&standings).into_iter().chain(doubts.clone()));
        let marks = (standings.iter().zip(&sources).zip(self.assignments))
            .map(|((standing, source), assignment)| mark(standing, *source, assignment));
        let row = Row {
            student: student.name.clone(),
            full_name: student.full_name.clone(),
            file_stem: student.file_stem.clone(),
            is_late: student.is_late,
            sent_nothing: student.sent_nothing(),
            has_instructor_notes: !notes.is_empty(),
            problem: refusal.or_else(|| (!sentences.is_empty()).then(|| sentences.join(" "))),
            doubts,
            marks: marks.collect(),
        };

        let [report_path, page_path, notes_path] =
            class::files_of(&row.file_stem).map(|name| self.out.join(name));
        let report = json::StudentReport {
            student: row.student.clone(),
            problem: row.problem.clone(),
            late: row.is_late,
            progress: json::progress(&standings),
        };
        files::write(&report_path, json::line(report))?;
        let title = &self.grader.course.title;
        files::write(
            &page_path,
            feedback::html(title, &row, &standings, &sources),
        )?;
        if notes.is_empty() {
            fs::remove_file(notes_path).ok();
        } else {
            files::write(&notes_path, notes)?;
        }
        Ok(Some(row))
    }
}

/// The failures on hidden inputs, with which an instructor can defend a mark.
fn instructor_notes(standings: &[Standing]) -> String {
    (standings.iter())
        .filter(|each| !each.verdict.instructor_notes.is_empty())
        .map(|each| format!("# {}\n\n{}", each.lesson.id, each.verdict.instructor_notes))
        .collect()
}

fn lacking(standings: &[Standing]) -> Option<String> {
    let lacking = (standings.iter()).filter(|each| each.verdict.status == Status::NotRun);
    let ids = Vec::from_iter(lacking.map(|standing| &standing.lesson.id));
    (!ids.is_empty()).then(|| format!("No answer to grade for {}.", text::some_of(&ids)))
}

pub fn failed_cases(verdict: &Verdict) -> Vec<String> {
    let failed = verdict.cases.iter().filter(|case| case.ran && !case.passed);
    failed.map(|case| case.name.clone()).collect()
}

fn mark(standing: &Standing, source: Option<&[u8]>, assignment: &Assignment) -> Mark {
    let verdict = &standing.verdict;
    let is_wrong = !matches!(verdict.status, Status::Passed | Status::Todo);
    let has_own_comments = |source: &[u8]| {
        let starter = text::plain(&assignment.sources.starter);
        let is_new = |line: &str| line.contains("// ") && !starter.contains(line);
        text::plain(source).lines().any(is_new)
    };
    Mark {
        status: verdict.status,
        points: standing.points(),
        failed_cases: if is_wrong {
            failed_cases(verdict)
        } else {
            Vec::new()
        },
        first_failure: text::clip(verdict.explanation(), if is_wrong { 1500 } else { 0 }),
        fingerprint: (source.filter(|_| is_wrong).map(fingerprint)).filter(|code| {
            ![fingerprint(&assignment.sources.starter), fingerprint(b"")].contains(code)
        }),
        // Short right answers are often alike, but not down to the solution's comments.
        copies_the_solution: standing.is_solution && source.is_some_and(has_own_comments),
    }
}
