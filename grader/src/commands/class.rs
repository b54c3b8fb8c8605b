//! `class`, and the step that follows it in an autograder.

use super::{App, selected};
use crate::cli::Class;
use crate::formats::gradescope;
use crate::formats::json::StudentReport;
use crate::instructor::class::{self, Options};
use crate::{files, terminal};
use anyhow::{Context, Result};
use std::fs;
use std::path::Path;

/// Says whether every submission was marked.
pub fn class(app: &App, args: Class) -> Result<bool> {
    let course = app.course()?;
    let lessons = selected(&course, &args.selection)?;
    let options = Options {
        submissions: args.submissions,
        out: args.out,
        roster: args.roster,
        column: args.column,
        sandbox: !args.no_sandbox,
        seed: args.seed,
    };
    let summary = class::run(&course, &lessons, &options)?;
    app.print(&summary.text(), summary.json())?;
    Ok(summary.is_complete())
}

/// Prints `results.json` for a student's report from `class`.
pub fn gradescope_results(path: &Path) -> Result<()> {
    let cannot_read = || files::cannot("read", path);
    let bytes = fs::read(path).with_context(cannot_read)?;
    let report: StudentReport = serde_json::from_slice(&bytes).with_context(cannot_read)?;
    terminal::print(&gradescope::results(
        &report.progress,
        report.problem.as_deref(),
    ))
}
