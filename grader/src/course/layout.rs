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

// From the folder of any crate, or the course's root.
pub const MANIFEST: &str = "Cargo.toml";
pub const BUILD_SCRIPT: &str = "build.rs";
pub const SRC: &str = "src";

// From a lesson's folder.
pub const STARTER: &str = ".starter.rs";
pub const TASK: &str = "src/task.rs";

// From a lesson's `src` folder.
pub const TASK_NAME: &str = "task.rs";
pub const MAIN_NAME: &str = "main.rs";
pub const CASES_NAME: &str = "grader.rs";

// From the folder of the learner's state.
pub const VERSIONS: &str = "versions-1";
