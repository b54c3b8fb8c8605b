//! `class`: grades a folder of submissions with the instructor's cases.

mod bar;
mod grader;
mod history;
mod marking;
mod roster;
mod submission;
mod summary;

use crate::course::Course;
use crate::files;
use crate::grade::{Dependencies, Scratch};
use crate::instructor::sandbox::Sandbox;
use crate::terminal::Activity;
use anyhow::{Context, Result, anyhow, ensure};
use grader::{Assignment, ClassGrader};
use history::History;
use marking::Marking;
use std::path::{Path, PathBuf};
use summary::Summary;

pub struct Options {
    pub submissions: PathBuf,
    pub out: PathBuf,
    pub sections: Vec<String>,
    pub sandbox: bool,
    pub seed: Option<u64>,
}

pub fn run(course: &Course, options: &Options) -> Result<Summary> {
    let lessons = course.in_sections(&options.sections)?;
    let students = roster::read(&options.submissions)?;
    let (submissions, out) = (resolve(&options.submissions)?, resolve(&options.out)?);
    ensure!(
        !out.starts_with(&submissions),
        "{} is among the submissions, where it would pass for a student's. Give --out a folder elsewhere.",
        files::shown(&options.out)
    );

    let activity = Activity::default();
    let dependencies = Dependencies::prepare(course, &|event| activity.show(event))?;
    drop(activity);
    let scratch = Scratch::claim(&course.build_folder()?.join("class"))?;
    let private = [&*course.root, &submissions, &out, &resolve(&scratch.path)?];
    let sandbox = options
        .sandbox
        .then(|| Sandbox::new(&dependencies, &private));
    let sandbox = sandbox.transpose().map_err(|why| {
        anyhow!("there is no working sandbox: {why:#}.\nWith --no-sandbox, the answers run with all your rights.")
    })?;

    let history = History::open(&out)?;
    let grader = ClassGrader {
        course,
        dependencies: &dependencies,
        sandbox: sandbox.as_ref(),
        secret_seed: history.seed(options.seed)?,
        history: &history,
        observer: &|_| Ok(()),
        graded: 0.into(),
    };
    let assignments = lessons
        .iter()
        .map(|&lesson| Assignment::read(lesson))
        .collect::<Result<Vec<_>>>()?;
    grader.prove_set_up(&assignments[0], &scratch.path.join("0"))?;
    let marking = Marking {
        grader: &grader,
        assignments: &assignments,
        out: &out,
        scratch: &scratch.path,
    };
    let rows = marking.rows(&students)?;
    let warnings = Vec::from_iter(
        assignments
            .iter()
            .filter_map(Assignment::lack_of_protection),
    );
    crate::formats::class::write(&out, course, &lessons, &rows, &warnings)?;

    Ok(Summary {
        graded: grader.graded.into_inner(),
        changes: history.close(&students, &lessons, &rows)?,
        out,
        students,
        rows,
        warnings,
    })
}

/// The path without links, whether or not its last parts exist yet.
fn resolve(path: &Path) -> Result<PathBuf> {
    let whole = std::path::absolute(path)?;
    let mut resolved = whole.ancestors().filter_map(|above| {
        let rest = whole.strip_prefix(above).ok()?;
        Some(above.canonicalize().ok()?.join(rest))
    });
    resolved.next().with_context(|| files::cannot("find", path))
}

fn sha256(bytes: &[u8]) -> String {
    let hash = hmac_sha256::Hash::hash(bytes);
    hash.iter().map(|byte| format!("{byte:02x}")).collect()
}
