//! `export`, `init` and `update`.

use crate::cli::Args;
use crate::course::handout::{self, Tree};
use crate::course::{self, Course, layout};
use crate::grade::Freshness;
use crate::instructor::packed;
use crate::learner::progress::{Progress, Snapshot};
use crate::learner::update;
use crate::{files, terminal};
use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use std::path::Path;
use std::{fs, path};

pub fn export(
    args: &Args,
    course: &Course,
    folder: &Path,
    sections: &[String],
    solutions: bool,
) -> Result<()> {
    let whole = path::absolute(folder)?;
    ensure!(
        !["lessons", "solutions"]
            .iter()
            .any(|top| whole.starts_with(course.root.join(top))),
        "{} is among the course's own lessons. Name a folder elsewhere.",
        files::shown(folder)
    );
    let tree = handout::files(course, sections, solutions)?;
    write(args, folder, tree.into_iter().collect(), solutions)
}

pub fn init(args: &Args, folder: &Path) -> Result<()> {
    let tree = packed::course();
    let listing = tree.get(layout::COURSE_FILE);
    let course = Course::parse(
        folder,
        listing.context("this grader holds no course. Install it again.")?,
    )?;
    let lessons: Vec<_> = course.lessons.iter().collect();
    let solutions = (lessons.iter())
        .all(|lesson| tree.contains_key(&format!("solutions/{}/task.rs", handout::place(lesson))));
    write(
        args,
        folder,
        handout::finish(tree, &course, &lessons, solutions)?,
        solutions,
    )
}

fn write(args: &Args, folder: &Path, mut tree: Tree, solutions: bool) -> Result<()> {
    let shown = files::shown(folder);
    files::create_folder(folder)?;
    let mut entries = fs::read_dir(folder).with_context(|| files::cannot("list", folder))?;
    ensure!(
        entries.next().is_none(),
        "{shown} is not empty. Name a new or empty folder. To bring a copy up to date, see: {}",
        args.spell("update --help")
    );
    // Without this file, a folder that was cut short cannot pass for a course.
    let listing = tree
        .remove(layout::COURSE_FILE)
        .expect("every handout has one");
    for (path, bytes) in &tree {
        files::write(&folder.join(path), bytes)?;
    }
    files::write(&folder.join(layout::COURSE_FILE), &listing)?;

    let lessons = Course::parse(folder, &listing)?.lessons;
    let ids: Value = lessons
        .iter()
        .map(|lesson| json!({"id": lesson.id}))
        .collect();
    let (count, with) = (lessons.len(), if solutions { "with" } else { "without" });
    let noun = if count == 1 { "lesson" } else { "lessons" };
    let start = if tree.contains_key("grader/Cargo.toml") {
        "cargo run"
    } else {
        "grader"
    };
    terminal::print(
        args.format,
        || {
            format!(
                "Wrote {count} {noun} to {shown}, {with} solutions.\nTo start, in that folder: {start}\n"
            )
        },
        || json!({"folder": shown, "solutions": solutions, "lessons": ids}),
    )
}

pub fn update(args: &Args, copy: &Course, handout: &Path) -> Result<()> {
    ensure!(
        handout.join(layout::COURSE_FILE).is_file(),
        "there is no {} in {}. Unpack the handout, and name the folder that holds that file.",
        layout::COURSE_FILE,
        files::shown(handout)
    );
    let changes = update::update(copy, &Course::open(Some(handout))?)?;

    let course = Course::open(Some(&copy.root))?;
    let progress = Progress::open(&course, None)?;
    let mut stale = Vec::new();
    for lesson in course
        .lessons
        .iter()
        .filter(|lesson| lesson.task().exists())
    {
        if progress.recall(&Snapshot::take(lesson)?).freshness == Freshness::Stale {
            stale.push(lesson.id.clone());
        }
    }

    let backups = changes
        .backups
        .exists()
        .then(|| files::shown(&changes.backups));
    let (mut screen, mut document) = (String::new(), json!({"backups": backups}));
    let mut retired = Vec::new();
    for (id, folder) in &changes.retired {
        let folder = files::shown(folder);
        screen += &format!("`{id}` has left the course. Your work on it is in {folder}\n");
        retired.push(json!({"id": id, "folder": folder}));
    }
    for (key, words, names) in [
        ("added", "New lessons", &changes.added),
        ("moved", "Moved, with your files", &changes.moved),
        (
            "swapped_out",
            "Solutions swapped out, and your files put back",
            &changes.swapped_out,
        ),
        (
            "refreshed",
            "Untouched, so given the new starter",
            &changes.refreshed,
        ),
        (
            "new_starter",
            "Your answer stays, but see the new .starter.rs",
            &changes.new_starter,
        ),
        (
            "edited",
            "Replaced, though you had changed them",
            &changes.edited,
        ),
    ] {
        if !names.is_empty() {
            screen += &format!("{words}: {}\n", names.join(", "));
        }
        document[key] = names.clone().into();
    }
    if let Some(backups) = &backups {
        screen += &format!("The files that were replaced are kept in {backups}\n");
    }
    screen += match changes.files {
        0 if screen.is_empty() => "The course was up to date already.\n",
        _ => "The course is up to date.\n",
    };
    if !stale.is_empty() {
        let check = args.spell(&format!("check {}", stale.join(" ")));
        screen += &format!("These must be graded again: {check}\n");
    }
    let entry =
        |lesson: &course::Lesson| json!({"id": lesson.id, "stale": stale.contains(&lesson.id)});
    document["lessons"] = course.lessons.iter().map(entry).collect();
    document["retired"] = retired.into();
    terminal::print(args.format, || screen, || document)
}
