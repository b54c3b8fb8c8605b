//! `export` and `init`.

use super::App;
use crate::cli::Export;
use crate::course::handout::Handout;
use crate::instructor::{autograder, export, secret_seed};
use crate::terminal::Spelling;
use crate::{files, learner};
use anyhow::{Result, ensure};
use serde_json::{Value, json};
use std::fs;
use std::path::Path;

const CHECKING: &str = "Checking that the handout builds";

pub fn export(app: &App, args: &Export) -> Result<()> {
    let course = app.course()?;
    export::refuse_inside(&course, &args.folder)?;
    refuse_taken(app, &args.folder)?;
    eprintln!("{CHECKING}");
    let handout = export::handout(&course, &args.sections.ids, args.with_solutions)?;
    write(app, &args.folder, &handout)
}

pub fn init(app: &App, folder: &Path) -> Result<()> {
    refuse_taken(app, folder)?;
    write(app, folder, &export::own_course(folder)?)
}

pub fn init_empty(app: &App, folder: &Path) -> Result<()> {
    refuse_taken(app, folder)?;
    export::write(folder, &export::empty_course(folder)?)?;
    let shown = files::shown(folder);
    let first = format!("{} new basics/first-steps", Spelling::program());
    app.print(
        &format!("Wrote a course with no lessons to {shown}.\nTo add the first, in that folder: {first}\n"),
        json!({"folder": shown, "solutions": true, "lessons": []}),
    )
}

pub fn autograder(app: &App, args: &Export) -> Result<()> {
    let shown = files::shown(&args.folder);
    ensure!(
        args.folder.symlink_metadata().is_err(),
        "{shown} exists already. Remove it, or name a new file for the zip."
    );
    eprintln!("{CHECKING}");
    let course = app.course()?;
    let handout = export::handout(&course, &args.sections.ids, false)?;
    learner::create(&course)?;
    let seed = secret_seed::kept_in(&learner::folder(&course), args.seed)?;
    let zip = autograder::zip(&course, &handout, seed, !args.no_sandbox)?;
    files::replace(&args.folder, &zip)?;
    let points: u64 = handout.lessons.iter().map(|lesson| lesson.points).sum();
    app.print(
        &format!(
            "Wrote {shown}. Upload it as the autograder of an assignment worth {points} points.\nKeep it from students: it holds the private cases and the secret seed.\n"
        ),
        json!({"file": shown, "max_points": points, "lessons": ids(&handout)}),
    )
}

fn refuse_taken(app: &App, folder: &Path) -> Result<()> {
    ensure!(
        !fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some()),
        "{} is not empty. Name a new or empty folder. To bring a copy up to date, see: {}",
        files::shown(folder),
        app.spell("update --help")
    );
    Ok(())
}

fn write(app: &App, folder: &Path, handout: &Handout) -> Result<()> {
    export::write(folder, &handout.files)?;
    let (shown, count) = (files::shown(folder), handout.lessons.len());
    let with = if handout.solutions { "with" } else { "without" };
    let noun = if count == 1 { "lesson" } else { "lessons" };
    let start = if handout.has_grader() {
        "cargo run"
    } else {
        "grader"
    };
    app.print(
        &format!("Wrote {count} {noun} to {shown}, {with} solutions.\nTo start, in that folder: {start}\n"),
        json!({"folder": shown, "solutions": handout.solutions, "lessons": ids(handout)}),
    )
}

fn ids(handout: &Handout) -> Value {
    let lessons = handout.lessons.iter();
    lessons.map(|lesson| json!({"id": lesson.id})).collect()
}
