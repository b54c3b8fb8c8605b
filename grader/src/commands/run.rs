//! `run`, which starts a lesson's example.

use super::App;
use super::check::named_or_next;
use crate::cli::{Format, Run};
use crate::course::runners::{LOCAL, Runners, SET_UP_FAULT};
use anyhow::{Context, Result, bail, ensure};
use std::env;
use std::process::Command;

/// Says whether the example compiled and ended well.
pub fn run(app: &App, args: &Run) -> Result<bool> {
    ensure!(
        app.format == Format::Text,
        "`run` prints what the example prints. Leave out --format."
    );
    let course = app.course()?;
    let lesson = named_or_next(app, &course, args.lesson.name.as_slice(), "run")?[0];
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    // The example starts in the user's own folder, so that the paths they give it work.
    cargo
        .args(["run", "--manifest-path"])
        .arg(lesson.manifest());
    cargo.args(args.release.then_some("--release"));
    match Runners::of(&course) {
        Ok(runners) => {
            cargo.env(runners.variable, &args.runner);
            if args.runner != LOCAL {
                cargo.args(["--features", &runners.example_features]);
            }
        }
        Err(error) if args.runner != LOCAL => return Err(error),
        Err(_) => {}
    }
    let status = (cargo.arg("--").args(&args.arguments).status())
        .context("running needs cargo. Install Rust from https://rustup.rs, and check your PATH")?;
    if args.runner != LOCAL && status.code() == Some(SET_UP_FAULT) {
        bail!(
            "the example could not run on `{}`, for the reason above.",
            args.runner
        );
    }
    Ok(status.success())
}
