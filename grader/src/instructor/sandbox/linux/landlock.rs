//! Keeps a child to its own files with Landlock, which any user may do.
//!
//! Only Landlock's first version is used, so that every kernel that has it gives the same marks.
//! That version cannot forbid truncation, so `calls.rs` does.

use crate::grade::{Dependencies, Role};
use anyhow::Result;
use landlock::{
    ABI, Access, AccessFs, BitFlags, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, make_bitflags, path_beneath_rules,
};
use std::io;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

const LIBRARIES: [&str; 6] = [
    "/lib",
    "/lib64",
    "/usr/lib",
    "/usr/lib64",
    "/etc/ld.so.cache",
    "/dev/urandom",
];
/// Where the linker and its helpers are.
const TOOLS: [&str; 3] = ["/bin", "/usr/bin", "/usr/libexec"];
const READ: BitFlags<AccessFs> = make_bitflags!(AccessFs::{Execute | ReadFile | ReadDir});
/// No symbolic links or pipes: the grader, which is not confined, opens files in the same folder.
const WRITE: BitFlags<AccessFs> =
    make_bitflags!(AccessFs::{WriteFile | MakeReg | MakeDir | RemoveFile | RemoveDir});

/// What each role may read, besides its own folder.
pub struct Rules {
    compiler: Vec<PathBuf>,
    cases: Vec<PathBuf>,
}

pub fn is_available() -> bool {
    forbid_all_files().is_ok()
}

impl Rules {
    pub fn new(dependencies: &Dependencies, private: &[&Path]) -> Result<Self> {
        let mut cases = Vec::from(LIBRARIES.map(PathBuf::from));
        cases.extend(dependencies.needed_to_run());
        let mut compiler = cases.clone();
        compiler.extend(TOOLS.map(PathBuf::from));
        compiler.extend(dependencies.needed_to_compile());
        super::ensure_apart(&compiler, private)?;
        Ok(Self { compiler, cases })
    }

    pub fn confine(&self, command: &mut Command, role: Role, folder: &Path) -> Result<()> {
        let readable = match role {
            Role::Compiler => &self.compiler,
            Role::Cases => &self.cases,
        };
        // A path that this system lacks is passed over.
        let ruleset = forbid_all_files()?
            .add_rules(path_beneath_rules(readable, READ))?
            .add_rules(path_beneath_rules(
                [folder, Path::new("/dev/null")],
                READ | WRITE,
            ))?;
        let mut ruleset = Some(ruleset);
        // SAFETY: the closure only makes system calls, which is allowed after a fork.
        unsafe {
            command.pre_exec(move || {
                let ruleset = ruleset.take().ok_or(io::ErrorKind::Unsupported)?;
                (ruleset.restrict_self().map(drop)).map_err(|_| io::Error::last_os_error())
            });
        }
        Ok(())
    }
}

fn forbid_all_files() -> Result<RulesetCreated, RulesetError> {
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(ABI::V1))?
        .create()
}
