//! The mistakes that others make, each with the failure that exposes it.

use crate::course::mistakes::Mistake;
use crate::course::{Course, Lesson};
use crate::grade::{Author, Dependencies, LessonGrader, Observer, Scratch, Sources};
use crate::terminal::{STRONG, fit, paint};
use crate::{files, parallel, text};
use anyhow::{Result, ensure};
use serde::Serialize;

#[derive(Serialize)]
pub struct Exposed {
    description: String,
    case: Option<String>,
    message: String,
}

/// Grades each known mistake, so that its failure is the one that a learner would see today.
pub fn expose(course: &Course, lesson: &Lesson, observer: Observer) -> Result<Vec<Exposed>> {
    let mistakes = lesson.mistakes()?;
    ensure!(
        !mistakes.is_empty(),
        "this copy of the course has no known mistakes for `{}`. They come with the solutions.",
        lesson.id
    );
    let sources = Sources::read(lesson)?;
    let dependencies = Dependencies::prepare(course, observer)?;
    parallel::map(&mistakes, |mistake: &Mistake| {
        let scratch = Scratch::claim(&course.build_folder()?.join("mistakes"))?;
        let grader = LessonGrader {
            lesson,
            sources: &sources,
            dependencies: &dependencies,
            limits: course.limits,
            scratch: &scratch.path,
            observer,
            author: Author::User,
        };
        let verdict = grader.grade(&mistake.source, None)?;
        let mut failed = verdict.cases.iter().filter(|case| !case.passed);
        let named = failed.find(|case| Some(&case.name) == mistake.caught_by.as_ref());
        let case = named.or(verdict.telling_case());
        Ok(Exposed {
            description: match mistake.description.as_str() {
                "" => text::printable(&files::name(&mistake.path)),
                description => description.into(),
            },
            case: case.map(|case| case.name.clone()),
            message: case.map_or(&verdict.message, |case| &case.message).clone(),
        })
    })
}

pub fn page(mistakes: &[Exposed]) -> String {
    let entry = |(number, mistake): (usize, &Exposed)| {
        let heading = paint(STRONG, &format!("{number}. {}", mistake.description));
        let body = match mistake.message.as_str() {
            "" => "Only a private case catches this one.",
            message => message,
        };
        format!(
            "{}\n\n{}",
            fit::wrap_paragraph(&heading, 80).join("\n"),
            text::indent(body)
        )
    };
    Vec::from_iter((1..).zip(mistakes).map(entry)).join("\n")
}
