//! Copies of a course that stand alone: making one, and bringing one up to date.

pub mod course_file;
mod links;
pub mod lock;
pub mod record;
mod select;

use crate::course::{Course, Lesson, layout};
use anyhow::{Result, ensure};
use record::Record;
pub use select::Tree;

pub const LOCK: &str = "Cargo.lock";

pub struct Handout {
    pub files: Tree,
    pub lessons: Vec<Lesson>,
    pub solutions: bool,
}

/// Whether `course` was handed out without solutions, as opposed to having lost them.
pub fn lacks_solutions(course: &Course) -> Result<bool> {
    Ok(Record::read(&course.root)?.is_some_and(|record| !record.solutions))
}

/// Where a lesson is under `lessons/` and `solutions/`.
pub fn place(lesson: &Lesson) -> String {
    format!("{}/{}", lesson.section_id, lesson.id)
}

/// The place of the lesson that a file belongs to.
pub fn place_of(path: &str) -> Option<String> {
    match path.splitn(4, '/').collect::<Vec<_>>()[..] {
        ["lessons" | "solutions", section, id, _]
            if ![layout::SHARED, ".template"].contains(&section) =>
        {
            Some(format!("{section}/{id}"))
        }
        _ => None,
    }
}

pub fn gather(course: &Course, lessons: &[&Lesson], with_solutions: bool) -> Result<Tree> {
    let places: Vec<_> = lessons.iter().copied().map(place).collect();
    let tree = select::gather(&course.root, &places, with_solutions)?;
    let mut needed = vec!["Cargo.toml".to_owned()];
    for place in places {
        let names = [
            "Cargo.toml",
            "README.md",
            ".starter.rs",
            "src/main.rs",
            "src/grader.rs",
        ];
        needed.extend(names.map(|name| format!("lessons/{place}/{name}")));
        needed.extend(with_solutions.then(|| format!("solutions/{place}/task.rs")));
    }
    for path in needed {
        ensure!(
            tree.contains_key(&path),
            "{} is missing or is a link, and a handout needs it. Put the file itself there. A lesson that changes section moves in both lessons/ and solutions/.",
            crate::files::shown(&course.root.join(path))
        );
    }
    Ok(tree)
}

impl Handout {
    /// Fits the files to `lessons`, and gives each lesson its starter as its task.rs.
    pub fn new(
        mut tree: Tree,
        course: &Course,
        lessons: &[&Lesson],
        solutions: bool,
    ) -> Result<Self> {
        let places: Vec<_> = lessons.iter().copied().map(place).collect();
        tree.retain(|path, _| place_of(path).is_none_or(|place| places.contains(&place)));
        for lesson in lessons {
            if let Some(starter) = tree.get(&format!("lessons/{}/.starter.rs", place(lesson))) {
                tree.insert(lesson.relative_task(), starter.clone());
            }
        }
        tree.insert(
            layout::COURSE_FILE.into(),
            course_file::write(course, lessons),
        );
        if let Some(bytes) = tree.get_mut(LOCK) {
            *bytes = lock::fit(bytes, b"", lessons)?;
        }
        links::drop_dead(&mut tree);
        let record = Record::of(&tree, Record::outline_of(course)?, solutions);
        tree.insert(record::FILE.into(), record.to_bytes());
        Ok(Self {
            files: tree,
            lessons: lessons.iter().copied().cloned().collect(),
            solutions,
        })
    }

    pub fn has_grader(&self) -> bool {
        self.files.contains_key("grader/Cargo.toml")
    }
}
