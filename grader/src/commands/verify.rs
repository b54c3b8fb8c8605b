//! `verify`.

use super::{App, seed};
use crate::cli::Verify;
use crate::instructor::tidy;
use crate::instructor::verify::{self, LessonReport, Problem};
use crate::terminal::{Activity, BAD, GOOD, paint};
use crate::{files, text};
use anyhow::Result;
use serde_json::{Value, json};

/// Says whether the course is sound.
pub fn verify(app: &App, args: &Verify) -> Result<bool> {
    let course = &app.course()?;
    let lessons = &course.select(&args.lessons.names)?;
    anyhow::ensure!(
        !crate::course::handout::lacks_solutions(course)?,
        "this is a handout without solutions, so it cannot be verified. To grade your answers: {}",
        app.spell("check")
    );
    let mut misplaced = verify::folders::problems(course, lessons)?;
    let mut proofs = Vec::new();
    // Cargo cannot work in a course whose folders are amiss.
    if misplaced.is_empty() {
        let activity = Activity::default();
        let seeds = verify::Seeds {
            first: seed(None)?,
            extra: args.seeds.unwrap_or(0),
        };
        proofs = verify::lessons(course, lessons, seeds, &|event| activity.show(event))?;
    }
    let tidy = app.spell("tidy");
    for edit in tidy::edits(course, lessons)? {
        misplaced.push(Problem::new(
            &edit.path,
            &format!("{} To fix it: {tidy}", edit.why),
        ));
    }
    // A learner's unfinished answer looks the same, so this is no fault of the course.
    for lesson in lessons.iter().filter(|lesson| tidy::stub_differs(lesson)) {
        eprintln!(
            "warning: {} is a stub that differs from its starter. To make them equal, see: {}",
            files::shown(&lesson.task()),
            app.spell("tidy --help")
        );
    }
    let problems: Vec<_> = misplaced
        .iter()
        .chain(proofs.iter().flat_map(|proof| &proof.problems))
        .collect();
    app.print(&screen(&proofs, &problems), document(&proofs, &problems))?;
    Ok(problems.is_empty())
}

fn screen(proofs: &[LessonReport], problems: &[&Problem]) -> String {
    let width = proofs
        .iter()
        .map(|proof| proof.lesson.id.len())
        .max()
        .unwrap_or(0);
    let mut screen = String::new();
    for LessonReport {
        lesson,
        cases,
        mistakes,
        problems,
    } in proofs
    {
        let mark = if problems.is_empty() {
            paint(GOOD, "✓")
        } else {
            paint(BAD, "✗")
        };
        screen += &format!(
            "{mark} {:width$}   {cases} cases, {mistakes} known mistakes\n",
            lesson.id
        );
    }
    for Problem { place, what } in problems {
        screen += &format!("\n{}\n{}", paint(BAD, place), text::indent(what));
    }
    match problems.len() {
        0 => {
            screen
                + "\nEvery starter fails, every solution passes, and every known mistake is caught.\n"
        }
        count => format!("{screen}\nProblems to fix: {count}\n"),
    }
}

fn document(proofs: &[LessonReport], problems: &[&Problem]) -> Value {
    let lesson = |proof: &LessonReport| {
        let status = if proof.problems.is_empty() {
            "passed"
        } else {
            "failed"
        };
        json!({"id": proof.lesson.id, "status": status, "total": proof.cases, "mistakes": proof.mistakes})
    };
    let problem = |problem: &&Problem| json!({"file": problem.place, "message": problem.what});
    json!({
        "lessons": proofs.iter().map(lesson).collect::<Value>(),
        "problems": problems.iter().map(problem).collect::<Value>(),
    })
}
