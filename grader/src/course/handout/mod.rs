//! Copies of a course that stand alone: making one, and bringing one up to date.

pub mod course_file;
mod links;
pub mod lock;
pub mod record;
mod select;

use crate::course::layout::{self, LESSONS, MANIFEST, SHARED, SOLUTIONS, TEMPLATE};
use crate::course::{Course, Lesson, workspace};
use crate::files;
use anyhow::{Result, ensure};
pub use links::drop_dead as drop_dead_links;
use record::{Edition, Record};
pub use select::{Tree, resolve, whole_course};
use std::path::Path;
use walkdir::WalkDir;

pub struct Handout {
    pub files: Tree,
    pub lessons: Vec<Lesson>,
    pub solutions: bool,
}

/// Whether `course` was handed out without solutions, as opposed to having lost them.
pub fn lacks_solutions(course: &Course) -> Result<bool> {
    Ok(Record::read(&course.root)?.is_some_and(|record| !record.solutions))
}

/// The place of the lesson that a file belongs to.
pub fn place_of(path: &str) -> Option<String> {
    match path.splitn(4, '/').collect::<Vec<_>>()[..] {
        [LESSONS | SOLUTIONS, section, id, _]
            if section != SHARED && layout::below(TEMPLATE, path).is_none() =>
        {
            Some(format!("{section}/{id}"))
        }
        _ => None,
    }
}

pub fn gather(course: &Course, lessons: &[&Lesson], with_solutions: bool) -> Result<Tree> {
    let places: Vec<_> = lessons.iter().copied().map(Lesson::place).collect();
    let recorded = Record::read(&course.root)?.unwrap_or_default().files;
    let mut tree = select::gather(&course.root, &places, with_solutions)?;
    // If this course is itself a handout, the compiler has found these for it.
    let mut sources = sources_left_out(&course.root, &tree)?;
    tree.extend(sources.extract_if(.., |path, _| recorded.contains_key(path)));

    let mut needed = vec![MANIFEST.to_owned()];
    for lesson in lessons {
        // A course that `verify` has not seen may do without hints.
        let names = layout::LESSON_FILES
            .iter()
            .filter(|name| **name != layout::HINTS);
        needed.extend(names.map(|name| layout::lesson_file(&lesson.place(), name)));
        needed.extend(with_solutions.then(|| lesson.relative_solution()));
    }
    for path in needed {
        ensure!(
            tree.contains_key(&path),
            "{} is missing or is a link, and a handout needs it. Put the file itself there. A lesson that changes section moves in both lessons/ and solutions/.",
            files::shown(&course.root.join(path))
        );
    }
    Ok(tree)
}

/// The files in the `src` folders of the lessons and shared crates of `tree` that it lacks, though
/// they could travel. No answer is opened.
pub fn sources_left_out(root: &Path, tree: &Tree) -> Result<Tree> {
    let mut left_out = select::Found::new(root)?;
    let crates = tree.keys().filter_map(|path| path.strip_suffix(MANIFEST));
    for home in crates.filter(|home| layout::below(LESSONS, home).is_some()) {
        // A link is no file to this walk, and is not followed.
        let walk = WalkDir::new(root.join(home).join(layout::SRC)).into_iter();
        for entry in walk
            .filter_entry(|entry| !files::is_clutter(&files::name(entry.path())))
            .flatten()
        {
            let path = files::with_slashes(entry.path().strip_prefix(root)?);
            if !tree.contains_key(&path) && select::may_travel(home, &path) {
                left_out.take(&path)?;
            }
        }
    }
    Ok(left_out.tree)
}

impl Handout {
    /// Fits the files to `lessons`, and gives each lesson its starter as its task.rs.
    pub fn new(
        mut tree: Tree,
        course: &Course,
        lessons: &[&Lesson],
        solutions: bool,
        edition: Option<Edition>,
    ) -> Result<Self> {
        let places: Vec<_> = lessons.iter().copied().map(Lesson::place).collect();
        tree.retain(|path, _| place_of(path).is_none_or(|place| places.contains(&place)));
        for lesson in lessons {
            if let Some(starter) = tree.get(&layout::lesson_file(&lesson.place(), layout::STARTER))
            {
                tree.insert(lesson.relative_task(), starter.clone());
            }
        }
        tree.insert(
            layout::COURSE_FILE.into(),
            course_file::write(course, lessons),
        );
        if let Some(bytes) = tree.get_mut(layout::LOCK_FILE) {
            *bytes = lock::fit(bytes, b"", lessons)?;
        }
        if let Some(bytes) = tree.get_mut(MANIFEST) {
            *bytes = workspace::with_lessons(bytes, places)?;
        }
        links::drop_dead(&mut tree);
        let record = Record::of(&tree, Record::outline_of(course)?, solutions, edition);
        tree.insert(layout::HANDOUT_RECORD.into(), record.to_bytes());
        Ok(Self {
            files: tree,
            lessons: lessons.iter().copied().cloned().collect(),
            solutions,
        })
    }

    pub fn has_grader(&self) -> bool {
        self.files
            .contains_key(&format!("{}/{MANIFEST}", layout::GRADER_CRATE))
    }
}
