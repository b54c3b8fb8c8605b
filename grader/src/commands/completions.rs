//! `completions`, which needs no course.

use super::App;
use crate::cli::{Cli, LESSON};
use crate::text;
use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::{Command, CommandFactory};
use clap_complete::Shell;
use serde_json::json;

pub fn completions(app: &App, shell: Shell) -> Result<()> {
    let mut grader = Cli::command();
    if app.spelling.course.is_some() || app.course().is_ok() {
        let ids = app.course()?.lessons.into_iter().map(|lesson| lesson.id);
        grader = offering(grader, &PossibleValuesParser::new(ids));
    }
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut grader, "grader", &mut script);
    let script = text::plain(&script);
    app.print(
        &script,
        json!({"shell": shell.to_string(), "script": script}),
    )
}

/// Lets a shell complete `ids` wherever a lesson is named.
fn offering(command: Command, ids: &PossibleValuesParser) -> Command {
    command
        .mut_args(|arg| match arg.get_value_names() {
            Some([name]) if name == LESSON => arg.value_parser(ids.clone()),
            _ => arg,
        })
        .mut_subcommands(|inner| offering(inner, ids))
}
