//! A course: its lessons, its limits, and where their files are.

mod build_folder;
pub mod handout;
mod hints;
pub mod layout;
pub mod mistakes;
mod parse;
pub mod runners;
pub mod workspace;
mod yaml;

pub use yaml::{ID_RULE, LARGEST_NUMBER, is_id};

use crate::{files, text};
use anyhow::{Context, Result, anyhow, ensure};
use layout::{COURSE_FILE, LESSONS, SOLUTIONS, SRC};
use std::env;
use std::path::{Path, PathBuf};

pub struct Course {
    pub root: PathBuf,
    pub title: String,
    pub limits: Limits,
    pub lessons: Vec<Lesson>,
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub test_seconds: u64,
    pub compile_seconds: u64,
    pub memory_mib: u64,
    pub output_kib: u64,
}

#[derive(Clone)]
pub struct Lesson {
    pub id: String,
    pub title: String,
    pub points: u64,
    /// Its answers may use `unsafe`, and so could forge a pass.
    pub allows_unsafe: bool,
    pub section_id: String,
    pub section_title: String,
    /// Where `course.yaml` lists it.
    pub line: usize,
    pub folder: PathBuf,
    pub solution_folder: PathBuf,
}

impl Lesson {
    pub fn package(&self) -> String {
        format!("lesson-{}", self.id)
    }

    /// `SECTION/ID`, which is where the lesson is under both `lessons/` and `solutions/`.
    pub fn place(&self) -> String {
        format!("{}/{}", self.section_id, self.id)
    }

    pub fn relative_solution(&self) -> String {
        format!("{SOLUTIONS}/{}/{}", self.place(), layout::TASK_NAME)
    }

    /// The lesson's `src` folder, from the course's root.
    pub fn relative_src(&self) -> String {
        format!("{LESSONS}/{}/{}/{SRC}", self.section_id, self.id)
    }

    pub fn relative_task(&self) -> String {
        self.relative_src() + "/" + layout::TASK_NAME
    }

    pub fn readme(&self) -> PathBuf {
        self.folder.join(layout::README)
    }

    pub fn hints(&self) -> PathBuf {
        self.folder.join(layout::HINTS)
    }

    pub fn manifest(&self) -> PathBuf {
        self.folder.join(layout::MANIFEST)
    }

    pub fn src(&self) -> PathBuf {
        self.folder.join(SRC)
    }

    pub fn task(&self) -> PathBuf {
        self.folder.join(layout::TASK)
    }

    pub fn starter(&self) -> PathBuf {
        self.folder.join(layout::STARTER)
    }

    pub fn solution(&self) -> PathBuf {
        self.solution_folder.join(layout::TASK_NAME)
    }

    pub fn private_cases(&self) -> PathBuf {
        self.solution_folder.join(layout::PRIVATE_CASES)
    }

    pub fn read_answer(&self) -> Result<Vec<u8>> {
        files::read_if_present(&self.task())?.with_context(|| {
            format!(
                "{} is missing. To start again, copy {} there.",
                files::shown(&self.task()),
                files::shown(&self.starter())
            )
        })
    }
}

impl Course {
    /// Opens the course in `folder`, or else the one in or above the working folder.
    pub fn open(folder: Option<&Path>) -> Result<Self> {
        let course = Self::open_even_if_empty(folder)?;
        ensure!(
            !course.lessons.is_empty(),
            "{COURSE_FILE} lists no lessons yet. Add one with the command `new SECTION/ID`."
        );
        Ok(course)
    }

    pub fn open_even_if_empty(folder: Option<&Path>) -> Result<Self> {
        let root = match folder {
            Some(folder) => {
                ensure!(
                    folder.join(COURSE_FILE).exists(),
                    "there is no {COURSE_FILE} in {}. Give --course the folder that holds it.",
                    files::with_slashes(folder)
                );
                dunce::canonicalize(folder)?
            }
            None => {
                let here = env::current_dir().context("cannot find the working folder")?;
                let root = here
                    .ancestors()
                    .find(|folder| folder.join(COURSE_FILE).exists());
                root.with_context(|| format!("there is no {COURSE_FILE} in or above this folder. Go to the course, or give --course DIR."))?.to_owned()
            }
        };
        Self::parse(&root, &files::read(&root.join(COURSE_FILE))?)
    }

    /// The course that `root` would hold if these bytes were its `course.yaml`.
    pub fn parse(root: &Path, bytes: &[u8]) -> Result<Self> {
        let path = root.join(COURSE_FILE);
        parse::course(root, bytes).map_err(|mistake| {
            anyhow!("{}:{}: {}", files::shown(&path), mistake.line, mistake.what)
        })
    }

    /// The named lessons in the course's order, or all of them if none is named.
    pub fn select(&self, names: &[String]) -> Result<Vec<&Lesson>> {
        let ids = names
            .iter()
            .map(|name| Ok(&self.find(name)?.id))
            .collect::<Result<Vec<_>>>()?;
        Ok(self
            .lessons
            .iter()
            .filter(|lesson| ids.is_empty() || ids.contains(&&lesson.id))
            .collect())
    }

    /// The lessons of the named sections, or of all if none is named.
    pub fn in_sections(&self, names: &[String]) -> Result<Vec<&Lesson>> {
        let names: Vec<_> = names.iter().map(|name| name.to_lowercase()).collect();
        let known = || self.lessons.iter().map(|lesson| lesson.section_id.as_str());
        for name in &names {
            ensure!(
                known().any(|id| id == name),
                "there is no section `{name}`.{}",
                text::suggest(name, known())
            );
        }
        let chosen = |lesson: &&Lesson| names.is_empty() || names.contains(&lesson.section_id);
        Ok(self.lessons.iter().filter(chosen).collect())
    }

    pub fn find(&self, name: &str) -> Result<&Lesson> {
        let lower = name.to_lowercase();
        let by_name = |lesson: &&Lesson| lesson.id == lower || lesson.package() == lower;
        let by_path = || {
            let path = dunce::canonicalize(name).unwrap_or_else(|_| name.into());
            let path = path.strip_prefix(&self.root).unwrap_or(&path);
            let path = format!("/{}/", path.display())
                .to_lowercase()
                .replace('\\', "/");
            self.lessons
                .iter()
                .find(|lesson| path.contains(&format!("/{}/{}/", lesson.section_id, lesson.id)))
        };
        self.lessons
            .iter()
            .find(by_name)
            .or_else(by_path)
            .with_context(|| {
                let last = files::name(Path::new(&lower));
                let ids = self.lessons.iter().map(|lesson| lesson.id.as_str());
                format!(
                    "there is no lesson `{name}`.{}",
                    text::suggest(last.trim_start_matches("lesson-"), ids)
                )
            })
    }

    /// A new folder for the files that a command is about to replace.
    pub fn backup_folder(&self) -> PathBuf {
        let all = self.root.join(layout::STATE).join(layout::REPLACED);
        files::first_unused(|number| all.join(format!("{number:04}")))
    }
}
