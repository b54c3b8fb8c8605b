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
pub const IMPORT: &str = "\n#[cfg(test)] #[macro_use] extern crate grader_attribute;\n";

/// The runtime is then a shared library that holds the lessons' libraries too, so that they are
/// linked once and not at every save.
const IS_SHARED: bool = cfg!(target_os = "linux");

pub struct Crate {
    name: &'static str,
    kind: &'static str,
    /// What goes before and after the name in the built file's name.
    file: (&'static str, &'static str),
    pub source: &'static str,
}

pub const CRATES: [Crate; 2] = [
    Crate {
        name: "grader_attribute",
        kind: "proc-macro",
        file: (DLL_PREFIX, DLL_SUFFIX),
        source: include_str!("attribute.rs"),
    },
    Crate {
        name: "grader_runtime",
        kind: if IS_SHARED { "dylib" } else { "rlib" },
        file: ("lib", if IS_SHARED { ".so" } else { ".rlib" }),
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
        if self.kind == "dylib" {
            // Binding its own symbols now spares the loader that work at every run.
            command.args(["-Cprefer-dynamic", "-Clink-arg=-Wl,-Bsymbolic"]);
            // With its whole path as its name, a program finds it without a search.
            let mut name = OsString::from("-Clink-arg=-soname=");
            name.push(self.built_in(folder));
            command.arg("-Clink-arg=-Xlinker").arg(name);
            command.args(lesson.values_of("-L").flat_map(|path| ["-L", path]));
            for (name, path) in lesson.libraries() {
                if is_bundled && path.ends_with(".rlib") {
                    source += &format!("extern crate {name};\n");
                    command.arg(format!("--extern={name}={path}"));
                }
            }
        }
        let path = folder.join(self.name).with_extension("rs");
        files::write(&path, source)?;
        command
            .args(["--edition=2024", "--cap-lints=allow", "-Copt-level=1"])
            .args(lesson.linker_arguments())
            .args(["--crate-type", self.kind, "-o"])
            .args([self.built_in(folder), path]);
        Ok(command)
    }

    /// The argument that lets a lesson use it.
    pub fn extern_argument(&self, folder: &Path) -> OsString {
        let mut argument = OsString::from(format!("--extern={}=", self.name));
        argument.push(self.built_in(folder));
        argument
    }

    fn built_in(&self, folder: &Path) -> PathBuf {
        let (prefix, suffix) = self.file;
        folder.join(format!("{prefix}{}{suffix}", self.name))
    }
}
