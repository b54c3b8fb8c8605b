//! The code that is linked into a lesson's test program, so that a pass cannot be forged.
//!
//! The grader draws a random token for each case and sends them on standard input. The runtime
//! reads them before any of the answer runs, and prints a case's token once that case has returned.
//! The answer can print anything and end the process, but without `unsafe` it cannot reach a token.

// Compiled here only to be linted.
#[cfg(test)]
#[expect(dead_code)]
mod runtime;

use super::recorder::RustcLine;
use crate::files;
use anyhow::Result;
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Put at the end of a lesson's `main.rs`, it replaces `#[test]` everywhere, rstest's included.
/// It also loads the library of `precompiled.rs`, where there is one.
pub const IMPORT: &str = "
#[cfg(test)] #[macro_use] extern crate grader_attribute;
#[allow(unexpected_cfgs)] const _: () = { #[cfg(grader_library)] extern crate grader_precompiled; };
";

/// With this variable set, `#[test]` leaves a plain function, which rustc keeps in a library.
pub const CASES_ARE_NOT_TESTS: &str = "GRADER_CASES_ARE_NOT_TESTS";

/// The runtime is then a shared library that holds the lessons' libraries too, so that they are
/// linked once and not at every save.
const IS_SHARED: bool = cfg!(target_os = "linux");

pub struct Crate {
    name: &'static str,
    is_macro: bool,
    pub source: &'static str,
}

pub const CRATES: [Crate; 2] = [
    Crate {
        name: "grader_attribute",
        is_macro: true,
        source: include_str!("attribute.rs"),
    },
    Crate {
        name: "grader_runtime",
        is_macro: false,
        source: include_str!("runtime.rs"),
    },
];

impl Crate {
    /// Writes the source into `folder`, and gives the command that builds it there. With
    /// `is_bundled`, a shared runtime takes in the libraries of `lesson`.
    pub fn build_command(
        &self,
        lesson: &RustcLine,
        is_bundled: bool,
        folder: &Path,
    ) -> Result<Command> {
        let mut source = self.source.to_owned();
        let mut command = Command::new(&lesson.rustc);
        if self.is_macro {
            command.args(["--crate-type=proc-macro", "-o"]);
            command.arg(self.built_in(folder));
        } else {
            build_as_library(&mut command, &self.built_in(folder));
            command.args(lesson.values_of("-L").flat_map(|path| ["-L", path]));
            for (name, path) in lesson.libraries() {
                if IS_SHARED && is_bundled && path.ends_with(".rlib") {
                    source += &format!("extern crate {name};\n");
                    command.arg(format!("--extern={name}={path}"));
                }
            }
        }
        let path = folder.join(self.name).with_extension("rs");
        files::write(&path, source)?;
        command
            .args(["--edition=2024", "--cap-lints=allow"])
            .args(lesson.linker_arguments())
            .arg(path);
        Ok(command)
    }

    /// The argument that lets a lesson use it.
    pub fn extern_argument(&self, folder: &Path) -> OsString {
        extern_argument(self.name, &self.built_in(folder))
    }

    fn built_in(&self, folder: &Path) -> PathBuf {
        match self.is_macro {
            true => folder.join(format!("{DLL_PREFIX}{}{DLL_SUFFIX}", self.name)),
            false => library(self.name, folder),
        }
    }
}

/// The file in `folder` for the library of this name.
pub fn library(name: &str, folder: &Path) -> PathBuf {
    let extension = if IS_SHARED { "so" } else { "rlib" };
    folder.join(format!("lib{name}.{extension}"))
}

pub fn build_as_library(rustc: &mut Command, library: &Path) {
    if IS_SHARED {
        rustc.args(["--crate-type=dylib", "-Cprefer-dynamic"]);
        // Binding its own symbols now spares the loader that work at every run.
        rustc.arg("-Clink-arg=-Wl,-Bsymbolic");
        // With its whole path as its name, a program finds it without a search.
        let mut name = OsString::from("-Clink-arg=-soname=");
        name.push(library);
        rustc.arg("-Clink-arg=-Xlinker").arg(name);
    } else {
        rustc.arg("--crate-type=rlib");
    }
    rustc.arg("-o").arg(library);
}

pub fn extern_argument(name: &str, library: &Path) -> OsString {
    let mut argument = OsString::from(format!("--extern={name}="));
    argument.push(library);
    argument
}
