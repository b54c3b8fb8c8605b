//! Has cargo check a handout's lessons before it is written, and takes along each file that the
//! compiler read. Only the compiler knows where `#[path]`, macros and nested modules lead.

use crate::course::Course;
use crate::course::handout::{self, Handout, Tree};
use crate::{files, text};
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// A line of cargo's JSON output about something that it built.
#[derive(Deserialize)]
struct Artifact {
    filenames: Vec<PathBuf>,
}

/// The files that the lessons need and `handout` lacks. It fails if they do not build even with those.
pub fn missing_files(course: &Course, handout: &Handout) -> Result<Tree> {
    let folder = course.build_folder()?.join("export");
    let _lock = files::wait_for_lock(&folder)?;
    let mut spare = handout::sources_left_out(&course.root, &handout.files)?;
    let copy = folder.join("course");
    mirror(&copy, &handout.files, &spare)?;

    let output = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
        .args(["check", "--quiet", "--bins", "--tests", "--color=never"])
        .arg("--message-format=json-render-diagnostics")
        .args(
            handout
                .lessons
                .iter()
                .flat_map(|lesson| ["--package".into(), lesson.package()]),
        )
        .envs(
            ["CARGO_TARGET_DIR", "CARGO_BUILD_BUILD_DIR"].map(|name| (name, folder.join("cargo"))),
        )
        .current_dir(&copy)
        .output()
        .context(
            "exporting needs cargo. Install Rust from https://rustup.rs, and check your PATH",
        )?;
    ensure!(
        output.status.success(),
        "the handout would not build, so it was not written. Each task.rs below is the lesson's starter. \
         Symbolic links and hidden files are never copied.\n\n{}",
        text::indent(&text::plain(&output.stderr))
    );

    let mut missing = Tree::new();
    let artifacts = text::plain(&output.stdout);
    let artifacts = artifacts.lines().flat_map(serde_json::from_str::<Artifact>);
    for built in artifacts.flat_map(|artifact| artifact.filenames) {
        // Beside `libNAME.rmeta`, rustc lists what it read in `NAME.d`.
        let name = files::name(&built);
        let list = built.with_file_name(name.strip_prefix("lib").unwrap_or(&name));
        for path in files_read(&fs::read_to_string(list.with_extension("d")).unwrap_or_default()) {
            let inside = Path::new(&path)
                .strip_prefix(&copy)
                .unwrap_or(path.as_ref());
            let path = handout::resolve("", &files::with_slashes(inside));
            missing.extend(path.and_then(|path| spare.remove_entry(&path)));
        }
    }
    Ok(missing)
}

/// Each file has a line of its own, which ends in a colon.
fn files_read(list: &str) -> impl Iterator<Item = String> {
    let paths = list.lines().filter_map(|line| line.strip_suffix(':'));
    paths.map(|path| path.replace("\\ ", " "))
}

/// Leaves unchanged files alone, so that cargo checks only what is new since the last export.
fn mirror(folder: &Path, tree: &Tree, spare: &Tree) -> Result<()> {
    files::create_folder(folder)?;
    for (name, path) in files::walk(folder, |_| false)? {
        if !tree.contains_key(&name) && !spare.contains_key(&name) {
            fs::remove_file(&path).with_context(|| files::cannot("remove", &path))?;
            // Cargo would take an empty folder for a lesson.
            _ = path.ancestors().skip(1).try_for_each(fs::remove_dir);
        }
    }
    for (name, bytes) in tree.iter().chain(spare) {
        let path = folder.join(name);
        if !fs::read(&path).is_ok_and(|old| old == *bytes) {
            files::write(&path, bytes)?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::files_read;

    #[test]
    fn the_compilers_list_gives_each_file_once() {
        let list =
            "out/a.d: src/main.rs src/a\\ b.txt\n\nsrc/main.rs:\nsrc/a\\ b.txt:\n\n# env-dep:X=1\n";
        assert!(files_read(list).eq(["src/main.rs", "src/a b.txt"]));
    }
}
