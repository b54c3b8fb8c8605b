//! The autograder that `export --gradescope` writes.

use super::packed;
use crate::course::Course;
use crate::course::handout::Handout;
use crate::course::layout::{CLASS_HISTORY, PRIVATE_CASES, SOLUTIONS};
use crate::files::read_if_present;
use crate::formats::zip;
use crate::grade::process;
use anyhow::Result;
use std::process::Command;

pub fn zip(course: &Course, handout: &Handout, secret_seed: u64, sandbox: bool) -> Result<Vec<u8>> {
    let setup = include_str!("setup.sh").replace("@RUST@", &rust_version(course)?);
    let run = include_str!("run_autograder")
        .replace("@SEED@", &secret_seed.to_string())
        .replace("@HISTORY@", CLASS_HISTORY)
        .replace("@OPTIONS@", if sandbox { "" } else { "--no-sandbox" });
    let mut files = vec![
        ("setup.sh".into(), setup.into_bytes()),
        ("run_autograder".into(), run.into_bytes()),
    ];
    files.extend(
        (handout.files.iter()).map(|(name, bytes)| (format!("course/{name}"), bytes.clone())),
    );
    for lesson in &handout.lessons {
        let name = format!("course/{SOLUTIONS}/{}/{PRIVATE_CASES}", lesson.place());
        files.extend(read_if_present(&lesson.private_cases())?.map(|cases| (name, cases)));
    }
    // A course may have no grader of its own, or an older one than these scripts need.
    files.extend(
        packed::grader_source()?
            .into_iter()
            .map(|(name, bytes)| (format!("tool/{name}"), bytes)),
    );

    zip::write(&files)
}

/// The release of Rust that builds the course here, so that the autograder gives the same marks.
fn rust_version(course: &Course) -> Result<String> {
    let mut rustc = Command::new("rustc");
    rustc.arg("--version").current_dir(&course.root);
    let printed = process::run(rustc, &|_| Ok(()))?.output;
    let version = printed
        .lines()
        .find_map(|line| line.strip_prefix("rustc ")?.split(' ').next());
    // A nightly or a beta cannot be installed by its number.
    let release = version.filter(|version| !version.contains('-'));
    Ok(release.unwrap_or(env!("CARGO_PKG_RUST_VERSION")).into())
}
