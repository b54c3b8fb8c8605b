//! Packs the course into the grader, for `init`.
//!
//! Only a release build, which is what `cargo install` makes, is compiled again when a lesson changes.
//! Any other grader reads the course from its folder for as long as that is there.

#[expect(dead_code, reason = "the grader uses the rest")]
#[path = "src/course/layout.rs"]
mod layout;
#[path = "src/course/handout/select.rs"]
mod select;

use std::io::{self, Write};
use std::path::Path;
use std::{env, fs};

fn main() -> io::Result<()> {
    let out = Path::new(&env::var_os("OUT_DIR").expect("cargo sets it")).join(select::PACK);
    let root = Path::new("..");
    if !(env::current_dir()?.ends_with(layout::GRADER_CRATE)
        && root.join(layout::COURSE_FILE).exists())
    {
        println!("cargo::rerun-if-changed={}", select::PACK);
        let pack = fs::read(select::PACK).map_err(|_| {
            io::Error::other("there is no course to pack. Make the .crate with .ci/package")
        })?;
        return fs::write(out, pack);
    }

    let is_release = env::var("PROFILE").is_ok_and(|profile| profile == "release");
    println!("cargo::rerun-if-changed=src");
    if !is_release {
        println!(
            "cargo::rustc-env=COURSE_FOLDER={}",
            env::current_dir()?.parent().unwrap_or(root).display()
        );
    } else if root.join(layout::SOLUTIONS).exists() {
        // Nothing names a new mistake, so the whole folder is watched.
        println!("cargo::rerun-if-changed=../{}", layout::SOLUTIONS);
    }
    // Each file is a line with its length and path, then its bytes.
    let mut pack = Vec::new();
    for (path, bytes) in select::whole_course(root)? {
        if is_release {
            println!("cargo::rerun-if-changed=../{path}");
        }
        writeln!(pack, "{} {path}", bytes.len())?;
        pack.extend(bytes);
    }
    fs::write(out, pack)
}
