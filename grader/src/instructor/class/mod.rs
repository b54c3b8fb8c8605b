//! `class`: grades a platform's download of submissions with the instructor's cases.

mod bar;
mod earlier;
mod enrolment;
mod file_names;
mod grader;
mod history;
mod intake;
mod marking;
mod mistakes;
mod summary;

use crate::course::{Course, Lesson};
use crate::files::{self, Digest};
use crate::formats::class::{self, Class, GRADEBOOK, REPORT, Roster};
use crate::grade::{Dependencies, Scratch};
use crate::instructor::sandbox::{self, Sandbox};
use crate::terminal::Activity;
use crate::text;
use anyhow::{Context, Result, anyhow, ensure};
use earlier::Earlier;
use grader::{Assignment, ClassGrader};
use history::History;
use intake::Catalogue;
use marking::Marking;
use std::path::{Path, PathBuf};
use summary::Summary;

pub struct Options {
    pub submissions: PathBuf,
    pub out: PathBuf,
    pub roster: Option<PathBuf>,
    /// The roster's column for the marks.
    pub column: Option<String>,
    pub sandbox: bool,
    pub seed: Option<u64>,
}

pub fn run(course: &Course, lessons: &[&Lesson], options: &Options) -> Result<Summary> {
    let roster = options.roster.as_deref().map(Roster::read).transpose()?;
    let mut students = intake::students(&options.submissions, course, options.roster.as_deref())?;
    let enrolment = (roster.as_ref()).map(|roster| enrolment::enrol(roster, &mut students));
    file_names::assign(&mut students);
    let (submissions, out) = (resolve(&options.submissions)?, resolve(&options.out)?);
    ensure!(
        !out.starts_with(&submissions),
        "{} is among the submissions, so it would be graded as a student's work. Give --out a folder elsewhere.",
        files::shown(&options.out)
    );

    let activity = Activity::default();
    let dependencies = Dependencies::prepare(course, &|event| activity.show(event))?;
    drop(activity);
    let claim = Scratch::claim(&course.build_folder()?.join("class"))?;
    let scratch = resolve(&claim.path)?;
    let private = [&*course.root, &submissions, &out, &scratch];
    let sandbox = (options.sandbox).then(|| Sandbox::new(&dependencies, &scratch, &private));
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
    let work = scratch.join(sandbox::WORK);
    grader.prove_set_up(&assignments[0], &work.join("0"))?;
    let mut earlier = Earlier::open(&out, lessons)?;
    let marking = Marking {
        grader: &grader,
        catalogue: &Catalogue::new(course, lessons),
        assignments: &assignments,
        out: &out,
        work: &work,
    };
    let rows = marking.rows(&students)?;
    let graded = grader.graded();
    let clusters = class::clusters(&rows);
    let known_mistakes = mistakes::behind(&clusters, &grader, &assignments, &work)?;
    grader::wipe(&work)?;

    let mut warnings =
        Vec::from_iter((assignments.iter()).filter_map(Assignment::lack_of_protection));
    earlier.replace(GRADEBOOK, &class::gradebook(lessons, &rows)?)?;
    let (mut import, mut unmatched) = (None, Vec::new());
    if let Some((roster, enrolment)) = roster.zip(enrolment) {
        let totals = Vec::from_iter(enrolment.students.iter().map(|&index| rows[index].total()));
        let column = history.column(lessons, options.column.as_deref())?;
        let file = roster.import(&totals, course, lessons, column.as_deref())?;
        earlier.replace(file.name, &file.contents)?;
        warnings.extend(file.warnings.clone());
        (import, unmatched) = (Some(file), enrolment.unmatched);
    }
    warnings.append(&mut earlier.warnings);
    let page = class::page(&Class {
        title: &course.title,
        lessons,
        rows: &rows,
        unmatched: &unmatched,
        clusters: &clusters,
        known_mistakes: &known_mistakes,
        sandbox: grader.sandbox_level(),
        warnings: &warnings,
    });
    files::replace(&out.join(REPORT), page.as_bytes())?;

    Ok(Summary {
        graded,
        sandbox: grader.sandbox_level(),
        changes: history.close(lessons, &rows)?,
        earlier: earlier.folder(),
        out,
        rows,
        import,
        unmatched,
        warnings,
    })
}

/// The same for two answers that differ only in spacing and in lines of comment.
fn fingerprint(source: &[u8]) -> u64 {
    let source = text::plain(source);
    let code = source
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));
    Digest::default()
        .with(String::from_iter(code.flat_map(str::split_whitespace)))
        .0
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
