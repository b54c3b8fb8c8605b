//! Every path and file name of a course. Paths use `/`, which works on every system.
//!
//! `build.rs` compiles this file too, so it imports nothing.

// From the course's root.
pub const COURSE_FILE: &str = "course.yaml";
pub const LOCK_FILE: &str = "Cargo.lock";
pub const LESSONS: &str = "lessons";
pub const SOLUTIONS: &str = "solutions";
/// The folder under [`LESSONS`] for crates that are not lessons.
pub const SHARED: &str = "shared";
/// The files besides the manifest that change how every crate is built.
pub const BUILD_SETTINGS: [&str; 3] = [LOCK_FILE, "rust-toolchain.toml", ".cargo/config.toml"];
pub const SHARED_CRATES: &str = "lessons/shared";
/// What `new` copies. It holds a solution, so it travels with those.
pub const TEMPLATE: &str = "solutions/.template";
pub const GRADER_CRATE: &str = "grader";
pub const DOCS: &str = "docs";
/// Opens the book. The pages in [`DOCS`] that it links to are the book's reference.
pub const FRONT_PAGE: &str = "docs/front-page.md";
pub const HANDOUT_RECORD: &str = ".handout.json";
/// Where `update` puts the lessons that have left the course.
pub const RETIRED: &str = "retired";
pub const TARGET: &str = "target";
/// The learner's state.
pub const STATE: &str = ".grader";
/// The files at the root that a handout takes.
pub const ROOT_FILES: [&str; 12] = [
    COURSE_FILE,
    MANIFEST,
    LOCK_FILE,
    README,
    FRONT_PAGE,
    "CHANGELOG.md",
    "LICENSE",
    "rust-toolchain.toml",
    "rustfmt.toml",
    ".gitignore",
    ".gitattributes",
    ".vscode/settings.json",
];

// From the folder of any crate, or the course's root.
pub const MANIFEST: &str = "Cargo.toml";
pub const BUILD_SCRIPT: &str = "build.rs";
pub const SRC: &str = "src";
pub const README: &str = "README.md";
pub const MAIN: &str = "src/main.rs";

// From a lesson's folder.
pub const STARTER: &str = ".starter.rs";
pub const TASK: &str = "src/task.rs";
pub const CASES: &str = "src/grader.rs";
pub const HINTS: &str = "hints.md";
/// What every lesson has besides its answer.
pub const LESSON_FILES: [&str; 6] = [MANIFEST, README, HINTS, STARTER, MAIN, CASES];

// From a solution's folder.
pub const PRIVATE_CASES: &str = "private.rs";

// From a lesson's `src` folder.
pub const TASK_NAME: &str = "task.rs";
pub const MAIN_NAME: &str = "main.rs";
pub const CASES_NAME: &str = "grader.rs";

// From the folder of a lesson's solution, and from `MISTAKES`.
pub const MISTAKES: &str = "mistakes";
pub const CONSTANT_MISTAKE: &str = "constant.rs";

// From the learner's state. A number is the version of a format.
pub const VERSIONS: &str = "versions-1";
pub const HINTS_SEEN: &str = "hints-1";
pub const REPLACED: &str = "replaced-1";

// From the target folder, and from a course's folder in `BUILDS`.
pub const BUILDS: &str = "grader";
pub const BUILD_OWNER: &str = "course";

// From the output folders of `book` and `class`.
pub const BOOK_RECORD: &str = ".grader-book-1";
pub const CLASS_HISTORY: &str = ".grader-class-1";

/// The folder of the lesson at `SECTION/ID`, from the course's root.
pub fn lesson(place: &str) -> String {
    format!("{LESSONS}/{place}")
}

pub fn lesson_file(place: &str, name: &str) -> String {
    format!("{LESSONS}/{place}/{name}")
}

/// The part of `path` below `folder`.
pub fn below<'a>(folder: &str, path: &'a str) -> Option<&'a str> {
    path.strip_prefix(folder)?.strip_prefix('/')
}
