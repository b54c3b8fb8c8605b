//! Packs the course into the grader, for `init`. Cargo is told to watch only files that are packed,
//! and no task.rs is, so saving an answer rebuilds nothing.

#[path = "src/course/handout/select.rs"]
mod select;

use std::io::{self, Write};
use std::path::Path;
use std::{env, fs};

fn main() -> io::Result<()> {
    let out = Path::new(&env::var_os("OUT_DIR").expect("cargo sets it")).join(select::PACK);
    let root = Path::new("..");
    if !(env::current_dir()?.ends_with("grader") && root.join("course.yaml").exists()) {
        println!("cargo::rerun-if-changed={}", select::PACK);
        let pack = fs::read(select::PACK).map_err(|_| {
            io::Error::other("there is no course to pack. Make the .crate with .ci/package")
        })?;
        return fs::write(out, pack);
    }

    let mut lessons = Vec::new();
    for section in select::names(&root.join("lessons")) {
        if section != "shared" {
            let ids = select::names(&root.join("lessons").join(&section));
            lessons.extend(ids.iter().map(|id| format!("{section}/{id}")));
        }
    }
    // Nothing names a new mistake, so the whole folder is watched.
    if root.join("solutions").exists() {
        println!("cargo::rerun-if-changed=../solutions");
    }
    // Each file is a line with its length and path, then its bytes.
    let mut pack = Vec::new();
    for (path, bytes) in select::gather(root, &lessons, true)? {
        println!("cargo::rerun-if-changed=../{path}");
        writeln!(pack, "{} {path}", bytes.len())?;
        pack.extend(bytes);
    }
    fs::write(out, pack)
}
