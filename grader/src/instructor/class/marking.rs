//! Works through the students in parallel, and writes each one's report as soon as it is known.

use super::bar::Bar;
use super::grader::{self, Assignment, ClassGrader, Scheduling};
use super::roster::Student;
use super::submission::{self, Answer};
use crate::formats::class::{Mark, Row};
use crate::formats::json;
use crate::grade::verdict::{Status, Verdict};
use crate::grade::{Freshness, Standing};
use crate::{files, parallel, text};
use anyhow::Result;
use std::fs;
use std::path::Path;

pub struct Marking<'a> {
    pub grader: &'a ClassGrader<'a>,
    pub assignments: &'a [Assignment<'a>],
    pub out: &'a Path,
    pub scratch: &'a Path,
}

impl Marking<'_> {
    pub fn rows(&self, students: &[Student]) -> Result<Vec<Row>> {
        let bar = Bar::new(students.len());
        let attempt = |worker: usize, student: &Student, scheduling| {
            let scratch = self.scratch.join(worker.to_string());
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
        let rows = students.iter().zip(rows).map(finish).collect();
        for folder in files::entries(self.scratch)?
            .iter()
            .filter(|entry| entry.is_dir())
        {
            grader::wipe(folder)?;
        }
        rows
    }

    /// `None` when one of the answers must be tried alone.
    fn row(
        &self,
        student: &Student,
        scratch: &Path,
        scheduling: Scheduling,
    ) -> Result<Option<Row>> {
        let lessons: Vec<_> = self
            .assignments
            .iter()
            .map(|assignment| assignment.lesson)
            .collect();
        let (answers, problem) = match submission::answers(&student.folder, &lessons) {
            Ok(answers) => (answers, None),
            Err(problem) => (Vec::new(), Some(format!("{problem:#}"))),
        };
        let mut standings = Vec::new();
        for (assignment, answer) in self.assignments.iter().zip(&answers) {
            let (verdict, is_solution) = match answer {
                Answer::Lacking(why) => (Some(Verdict::without_cases(Status::NotRun, why)), false),
                Answer::Sent(bytes) => (
                    self.grader
                        .verdict(assignment, bytes, scratch, scheduling)?,
                    fs::read(assignment.lesson.solution())
                        .is_ok_and(|ours| text::same(&ours, bytes)),
                ),
            };
            standings.extend(verdict.map(|verdict| Standing {
                lesson: assignment.lesson,
                verdict,
                freshness: Freshness::Graded,
                is_solution,
            }));
        }
        if standings.len() < answers.len() {
            return Ok(None);
        }

        let problem = problem.or_else(|| lacking(&standings));
        let report = json::StudentReport {
            student: student.name.clone(),
            problem: problem.clone(),
            progress: json::progress(&standings),
        };
        files::write(&self.out.join(&student.report), json::line(report))?;
        self.write_notes(student, &standings)?;
        Ok(Some(Row {
            student: student.name.clone(),
            problem,
            marks: standings.iter().map(mark).collect(),
        }))
    }

    /// The failures on hidden inputs, with which an instructor can defend a mark.
    fn write_notes(&self, student: &Student, standings: &[Standing]) -> Result<()> {
        let path = self
            .out
            .join("instructor-only")
            .join(&student.report)
            .with_extension("txt");
        let notes: String = (standings.iter())
            .filter(|standing| !standing.verdict.instructor_notes.is_empty())
            .map(
                |Standing {
                     lesson, verdict, ..
                 }| format!("# {}\n\n{}", lesson.id, verdict.instructor_notes),
            )
            .collect();
        if notes.is_empty() {
            fs::remove_file(path).ok();
            return Ok(());
        }
        files::write(&path, notes)
    }
}

fn lacking(standings: &[Standing]) -> Option<String> {
    let lacking = standings
        .iter()
        .filter(|standing| standing.verdict.status == Status::NotRun);
    let (mut ids, mut reasons) = (Vec::new(), String::new());
    for Standing {
        lesson, verdict, ..
    } in lacking
    {
        ids.push(lesson.id.as_str());
        if verdict.message != submission::NOT_SENT {
            reasons += &format!(" {}", verdict.message);
        }
    }
    (!ids.is_empty()).then(|| format!("No answer to grade for {}.{reasons}", ids.join(", ")))
}

fn mark(standing: &Standing) -> Mark {
    let verdict = &standing.verdict;
    let failed = verdict.cases.iter().filter(|case| case.ran && !case.passed);
    Mark {
        status: verdict.status,
        points: standing.points(),
        failed_cases: failed.map(|case| case.name.clone()).collect(),
        first_failure: text::clip(verdict.explanation(), 500),
    }
}
