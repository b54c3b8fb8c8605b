//! Brings a learner's copy up to a handout. Every step looks at the files as they are, and
//! `course.yaml` changes after the lessons, so an update that was killed can be run again.

mod store;

use crate::course::handout::record::{Edition, Record};
use crate::course::handout::{self, Tree, course_file, lock, place_of};
use crate::course::layout::{
    self, DOCS, LESSONS, LOCK_FILE, MANIFEST, RETIRED, SHARED_CRATES, SOLUTIONS, STARTER, below,
};
use crate::course::{Course, Lesson, workspace};
use crate::learner::swap;
use crate::learner::versions::{Kind, Versions};
use crate::{files, text};
use anyhow::{Result, ensure};
use std::collections::BTreeMap;
use std::path::PathBuf;
use store::Store;

/// What happened. Lessons are named by id.
#[derive(Default)]
pub struct Changes {
    pub added: Vec<String>,
    pub moved: Vec<String>,
    /// The task.rs was an untouched starter, and holds the new one.
    pub refreshed: Vec<String>,
    /// The task.rs is an answer to a starter that has changed since.
    pub new_starter: Vec<String>,
    /// A swapped-in solution gave way to the answer.
    pub swapped_out: Vec<String>,
    pub retired: Vec<(String, PathBuf)>,
    pub edited: Vec<String>,
    pub backups: PathBuf,
    pub files: usize,
}

pub fn update(copy: &Course, handout: &Course) -> Result<Changes> {
    let offered: Vec<_> = handout.lessons.iter().collect();
    let solutions = offered.iter().all(|lesson| lesson.solution().is_file());
    let mut tree = handout::gather(handout, &offered, solutions)?;
    let outline = Record::outline_of(handout)?;
    refuse_misfit(copy, handout, &outline)?;

    let versions = Versions::lock(copy)?;
    let before = Record::read(&copy.root)?.unwrap_or_default();
    let edition = later_edition(copy, &before, handout)?;
    // A lesson that never came in a handout is the learner's own.
    let is_own = |lesson: &Lesson| !before.files.is_empty() && !before.was_given(&lesson.place());
    let (kept, retired): (Vec<_>, Vec<_>) = (copy.lessons.iter())
        .filter(|lesson| namesake(handout, lesson).is_none())
        .partition(|lesson| is_listed(&outline, lesson) || is_own(lesson));
    let lessons = in_order([&offered[..], &kept].concat(), &outline);

    let mut changes = Changes::default();
    for lesson in &copy.lessons {
        if lesson.folder.is_dir()
            && !kept.iter().any(|kept| kept.id == lesson.id)
            && let swap::Outcome::Restored { .. } = swap::restore(&versions, lesson)?
        {
            changes.swapped_out.push(lesson.id.clone());
        }
    }
    let mut store = Store::new(copy, before.files);
    let manifest = tree.get_mut(MANIFEST).expect("a handout has one");
    *manifest = workspace::with_lessons(manifest, lessons.iter().map(|lesson| lesson.place()))?;
    // Members may need what the root manifest has gained.
    store.put(MANIFEST, manifest)?;
    let folders_change = !retired.is_empty()
        || lessons
            .iter()
            .any(|lesson| !store.holds(&layout::lesson(&lesson.place())));
    if folders_change {
        // Until they are all in place, only a pattern lets `cargo run` finish an update that was killed.
        let any_lesson = workspace::with_lessons(manifest, ["*/*".into()])?;
        files::replace(&copy.root.join(MANIFEST), &any_lesson)?;
    }
    for lesson in retired {
        retire(copy, lesson, &mut store, &mut changes)?;
    }
    for lesson in &offered {
        let starter = &tree[&layout::lesson_file(&lesson.place(), STARTER)];
        tree.insert(lesson.relative_task(), starter.clone());
        find_folder(copy, lesson, &mut store, &mut changes)?;
    }
    if let Some(bytes) = tree.get_mut(LOCK_FILE) {
        let older = files::read_if_present(&copy.root.join(LOCK_FILE))?;
        *bytes = lock::fit(bytes, &older.unwrap_or_default(), &lessons)?;
    }
    let listing = course_file::write(handout, &lessons);
    tree.insert(layout::COURSE_FILE.into(), listing.clone());

    let homes = tree
        .keys()
        .filter_map(|path| path.strip_suffix(MANIFEST)?.strip_suffix('/'));
    for home in homes.filter(|home| below(SHARED_CRATES, home).is_some()) {
        if !copy.root.join(home).exists() {
            store.add_crate(home, &tree)?;
        }
    }
    for lesson in &Course::parse(&copy.root, &course_file::write(handout, &offered))?.lessons {
        if lesson.folder.exists() {
            refresh_task(
                &versions,
                lesson,
                &tree[&lesson.relative_task()],
                &mut changes,
            )?;
        } else {
            store.add_crate(&layout::lesson(&lesson.place()), &tree)?;
            changes.added.push(lesson.id.clone());
        }
    }
    for (path, bytes) in &tree {
        if path != layout::COURSE_FILE && path != MANIFEST && !is_answer(path) {
            store.put(path, bytes)?;
        }
    }
    if folders_change {
        files::replace(&copy.root.join(MANIFEST), &tree[MANIFEST])?;
    }
    let mut after = Record::of(&tree, outline, solutions, edition);
    after.solutions &= kept.iter().all(|lesson| lesson.solution().is_file());
    let staying = withdraw_leftovers(&mut store, &tree, &kept, solutions)?;
    after.files.extend(staying);
    store.put(layout::COURSE_FILE, &listing)?;
    files::replace(&copy.root.join(layout::HANDOUT_RECORD), &after.to_bytes())?;

    // Cargo rewrites the lock file by itself.
    store.edited.retain(|path| path != LOCK_FILE);
    Ok(Changes {
        edited: store.edited,
        backups: store.backups,
        files: store.changed.len(),
        ..changes
    })
}

fn refuse_misfit(copy: &Course, handout: &Course, outline: &[String]) -> Result<()> {
    ensure!(
        !same_file::is_same_file(&copy.root, &handout.root)?,
        "that is the course being updated. Run this in your own copy, and name the newer handout."
    );
    ensure!(
        copy.title == handout.title || copy.lessons.iter().any(|lesson| is_listed(outline, lesson)),
        "that is a handout of `{}`, which shares no lesson with `{}`. Name one of this course.",
        handout.title,
        copy.title
    );
    for old in &copy.lessons {
        if let Some(new) = namesake(handout, old).filter(|new| new.section_id != old.section_id) {
            let folder = copy.root.join(LESSONS).join(new.place());
            ensure!(
                !(old.folder.exists() && folder.exists()),
                "`{}` has to move to {}, which is taken. Move that away, then try again.",
                old.id,
                files::shown(&folder)
            );
        }
    }
    Ok(())
}

/// The copy's edition after the update. It fails if the handout would take the copy back.
fn later_edition(copy: &Course, before: &Record, handout: &Course) -> Result<Option<Edition>> {
    // Release 0.1.0 records no edition, even when it updates a copy to a later release. A folder
    // that only its grader has tells the two apart.
    let has_later_grader = |course: &Course| {
        let grader = course.root.join(layout::GRADER_CRATE);
        grader.exists() && !grader.join("src/handout/record.rs").exists()
    };
    let offered = Record::read(&handout.root)?.map(|record| record.edition);
    let is_older = match (&offered, &before.edition) {
        (Some(Some(offered)), Some(own)) => offered.is_older_than(own),
        (Some(None), own) => {
            !has_later_grader(handout) && (own.is_some() || has_later_grader(copy))
        }
        _ => false,
    };
    ensure!(
        !is_older,
        "that handout is older than your copy, and would undo changes to the course. Name the newest handout. If you need this one's lessons, ask for them to be exported again."
    );
    let editions = offered.flatten().into_iter().chain(before.edition.clone());
    Ok(editions.max_by_key(|edition| edition.exported))
}

fn namesake<'a>(course: &'a Course, lesson: &Lesson) -> Option<&'a Lesson> {
    course.lessons.iter().find(|other| other.id == lesson.id)
}

fn is_listed(outline: &[String], lesson: &Lesson) -> bool {
    let ending = format!("/{}", lesson.id);
    outline.iter().any(|place| place.ends_with(&ending))
}

fn is_answer(path: &str) -> bool {
    place_of(path).is_some_and(|place| path == layout::lesson_file(&place, layout::TASK))
}

/// In the outline's order. What that lacks comes last in its section, or in the course.
fn in_order<'a>(mut lessons: Vec<&'a Lesson>, outline: &[String]) -> Vec<&'a Lesson> {
    let rank = |start: String| {
        let starts = |place: &String| format!("{place}/").starts_with(&start);
        outline.iter().position(starts).unwrap_or(usize::MAX)
    };
    lessons.sort_by_cached_key(|lesson| {
        let section = &lesson.section_id;
        (
            rank(format!("{section}/")),
            section.clone(),
            rank(lesson.place() + "/"),
        )
    });
    lessons
}

/// A retired lesson leaves `lessons/`, where it would pass for one of the course.
fn retire(copy: &Course, lesson: &Lesson, store: &mut Store, changes: &mut Changes) -> Result<()> {
    if lesson.solution_folder.exists() {
        let backup = store.backups.join(SOLUTIONS).join(lesson.place());
        files::rename(&lesson.solution_folder, &backup)?;
    }
    if lesson.folder.exists() {
        let to = files::first_unused(|number| match number {
            1 => copy.root.join(RETIRED).join(&lesson.id),
            _ => copy.root.join(format!("{RETIRED}/{}.{number}", lesson.id)),
        });
        let from = layout::lesson(&lesson.place());
        store.relocate(&from, &format!("{RETIRED}/{}", files::name(&to)))?;
        changes.retired.push((lesson.id.clone(), to));
    }
    Ok(())
}

/// Brings a lesson's folder from its old section, or out of retirement.
fn find_folder(
    copy: &Course,
    new: &Lesson,
    store: &mut Store,
    changes: &mut Changes,
) -> Result<()> {
    let (to, retired) = (new.place(), format!("{RETIRED}/{}", new.id));
    match namesake(copy, new).map(Lesson::place) {
        Some(from) if from != to => {
            for top in [LESSONS, SOLUTIONS] {
                store.relocate(&format!("{top}/{from}"), &format!("{top}/{to}"))?;
            }
        }
        None if copy.root.join(&retired).join(STARTER).exists()
            && !copy.root.join(LESSONS).join(&to).exists() =>
        {
            store.relocate(&retired, &layout::lesson(&to))?
        }
        _ => return Ok(()),
    }
    changes.moved.push(new.id.clone());
    Ok(())
}

/// This comes before the starter is replaced, because only the old one tells a stub from an answer.
fn refresh_task(
    versions: &Versions,
    lesson: &Lesson,
    starter: &[u8],
    changes: &mut Changes,
) -> Result<()> {
    let old_starter = files::read_if_present(&lesson.starter())?.unwrap_or_default();
    let task = files::read_if_present(&lesson.task())?;
    if let Some(task) = &task {
        if text::same(task, starter) || text::same(&old_starter, starter) {
            return Ok(());
        }
        if !text::same(task, &old_starter) {
            changes.new_starter.push(lesson.id.clone());
            return Ok(());
        }
        versions.keep(lesson, Kind::BeforeUpdate, task)?;
    }
    swap::ensure_unchanged(lesson, task.as_deref())?;
    changes.refreshed.push(lesson.id.clone());
    files::replace(&lesson.task(), starter)
}

/// Withdraws the files that the handout has dropped, and gives those that it has no say in.
fn withdraw_leftovers(
    store: &mut Store,
    tree: &Tree,
    kept: &[&Lesson],
    solutions: bool,
) -> Result<BTreeMap<String, String>> {
    let kept: Vec<_> = kept.iter().copied().map(Lesson::place).collect();
    let mut staying = store.known.clone();
    staying.retain(|path, _| !tree.contains_key(path) && store.holds(path));
    // A crate that lost its manifest would stop cargo, and earlier lessons may still use it.
    let in_dropped_crate = |path: &str| {
        let rest = below(SHARED_CRATES, path);
        rest.and_then(|rest| rest.split_once('/'))
            .is_some_and(|(name, _)| {
                !tree.contains_key(&format!("{SHARED_CRATES}/{name}/{MANIFEST}"))
            })
    };
    let dropped = |path: &String, _: &mut String| {
        !(place_of(path).is_some_and(|place| kept.contains(&place))
            || !solutions && below(SOLUTIONS, path).is_some()
            || !kept.is_empty() && below(DOCS, path).is_some()
            || below(RETIRED, path).is_some()
            || in_dropped_crate(path)
            || is_answer(path))
    };
    for (path, _) in staying.extract_if(.., dropped) {
        store.withdraw(&path)?;
    }
    Ok(staying)
}
