//! Bare `grader`, `watch`, `check` and `status`, which differ in how much they grade.

use super::{App, seed};
use crate::cli::{Check, Format};
use crate::course::runners::LOCAL;
use crate::course::{Course, Lesson};
use crate::formats::{gradescope, json, junit};
use crate::grade::Standing;
use crate::learner::on_runner;
use crate::learner::survey::{Extent, survey};
use crate::learner::watch::{self, Output};
use crate::terminal::{self, screen};
use anyhow::{Context, Result};

pub fn watch(app: &App, names: &[String]) -> Result<()> {
    let course = app.course()?;
    let named = names.first().map(|name| course.find(name)).transpose()?;
    let output = match app.format {
        _ if app.is_interactive() => Output::Screen(&app.spelling),
        Format::Text => Output::Text,
        _ => Output::Json,
    };
    watch::run(&course, named, seed(None)?, output)
}

pub fn overview(app: &App) -> Result<()> {
    report(app, &[], Extent::EditedInOrder, None, false).map(drop)
}

pub fn status(app: &App, list_all: bool) -> Result<()> {
    report(app, &[], Extent::Nothing, None, list_all).map(drop)
}

pub fn check(app: &App, args: &Check) -> Result<bool> {
    let names = &args.lessons.names;
    // Stopping early would tell another program that the later lessons earned nothing.
    let for_program = matches!(app.format, Format::Junit | Format::Gradescope);
    let extent = if args.all || for_program || !names.is_empty() {
        Extent::Everything
    } else {
        Extent::InOrder
    };
    report(app, names, extent, Some(args), false)
}

/// Says whether all of the lessons passed.
fn report(
    app: &App,
    names: &[String],
    extent: Extent,
    check: Option<&Check>,
    list_all: bool,
) -> Result<bool> {
    let (seed, course) = (seed(check.and_then(|args| args.seed))?, app.course()?);
    let mut standings = survey(&course, &course.select(names)?, extent, seed, &app.spelling)?;
    if let Some(args) = check.filter(|args| args.runner != LOCAL) {
        on_runner::regrade(&course, &mut standings, &args.runner, seed)?;
    }
    let options = screen::Options {
        spelling: &app.spelling,
        seed,
        named: !names.is_empty(),
        list_all,
        explain_failure: extent != Extent::Nothing,
    };
    terminal::print(&match app.format {
        Format::Text => screen::progress(&options, &course, &standings),
        Format::Json => json::line(json::progress(&standings)),
        Format::Junit => junit::xml(&course.title, &standings),
        Format::Gradescope => gradescope::results(&json::progress(&standings), None),
    })?;
    Ok(standings.iter().all(Standing::is_passed))
}

/// The named lessons, or else the one that `status` calls next.
pub fn named_or_next<'a>(
    app: &App,
    course: &'a Course,
    names: &[String],
    command: &str,
) -> Result<Vec<&'a Lesson>> {
    let lessons = course.select(names)?;
    if !names.is_empty() {
        return Ok(lessons);
    }
    let standings = survey(
        course,
        &lessons,
        Extent::Nothing,
        seed(None)?,
        &app.spelling,
    )?;
    let unsolved = standings.iter().find(|standing| !standing.is_passed());
    let named = app.spell(&format!("{command} LESSON"));
    let unsolved =
        unsolved.with_context(|| format!("every lesson is solved, so name one: `{named}`"))?;
    Ok(vec![unsolved.lesson])
}
