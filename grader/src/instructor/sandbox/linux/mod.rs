//! Landlock decides which files a child may open, and seccomp which system calls it may make.

mod calls;

use crate::files;
use crate::grade::{Confinement, Dependencies, Role, process};
use anyhow::{Context, Result, bail};
use landlock::{
    ABI, Access, AccessFs, BitFlags, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, make_bitflags, path_beneath_rules,
};
use seccompiler::BpfProgram;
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
const LARGEST_FILE: u64 = 64 << 20;
const OPEN_FILES: u64 = 1024;
const READ: BitFlags<AccessFs> = make_bitflags!(AccessFs::{Execute | ReadFile | ReadDir});
/// No symbolic links or pipes: the grader, which is not confined, opens files in the same folder.
const WRITE: BitFlags<AccessFs> = make_bitflags!(AccessFs::{WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer});

pub struct Sandbox {
    compiler: Policy,
    cases: Policy,
}

struct Policy {
    readable: Vec<PathBuf>,
    filters: [BpfProgram; 2],
}

impl Policy {
    fn new(role: Role, dependencies: &Dependencies) -> Result<Self> {
        let mut paths = Vec::from(LIBRARIES.map(PathBuf::from));
        paths.push(dependencies.standard_library.clone());
        if role == Role::Compiler {
            paths.extend(TOOLS.map(PathBuf::from));
            paths.extend(dependencies.needed_to_compile());
        }
        Ok(Self {
            // No system has all of them.
            readable: paths.iter().flat_map(|path| path.canonicalize()).collect(),
            filters: calls::filters(role)?,
        })
    }
}

impl Sandbox {
    /// Fails unless it can keep answers out of the `private` folders, whose paths are canonical.
    pub fn new(dependencies: &Dependencies, private: &[&Path]) -> Result<Self> {
        forbid_all_files()?;
        let compiler = Policy::new(Role::Compiler, dependencies)?;
        for open in &compiler.readable {
            if let Some(folder) = private.iter().find(|folder| folder.starts_with(open)) {
                bail!(
                    "answers have to read {}, so {} must be moved out of it",
                    open.display(),
                    files::shown(folder)
                );
            }
        }
        Ok(Self {
            compiler,
            cases: Policy::new(Role::Cases, dependencies)?,
        })
    }
}

impl Confinement for Sandbox {
    fn confine(
        &self,
        command: &mut Command,
        role: Role,
        scratch: &Path,
        memory_bytes: u64,
    ) -> Result<()> {
        let policy = match role {
            Role::Compiler => &self.compiler,
            Role::Cases => &self.cases,
        };
        let temporary = scratch.join("tmp");
        files::create_folder(&temporary)?;
        forget_inherited_variables(command);
        command
            .env("PATH", "/usr/bin:/bin")
            .env("TMPDIR", temporary);

        process::limit(command, libc::RLIMIT_FSIZE as _, LARGEST_FILE);
        process::limit(command, libc::RLIMIT_NOFILE as _, OPEN_FILES);
        if role == Role::Cases {
            // The limit on the heap misses shared and read-only pages. This one also counts
            // addresses that malloc only reserves, so it leaves room for a few arenas.
            process::limit(command, libc::RLIMIT_AS as _, memory_bytes + (1 << 30));
            command.env("MALLOC_ARENA_MAX", "4");
        }

        let mut ruleset = Some(
            forbid_all_files()?
                .add_rules(path_beneath_rules(&policy.readable, READ))?
                .add_rules(path_beneath_rules(
                    [scratch, Path::new("/dev/null")],
                    READ | WRITE,
                ))?,
        );
        let filters = policy.filters.clone();
        // SAFETY: the closure only makes system calls, which is allowed after a fork.
        unsafe {
            command.pre_exec(move || {
                // Whatever started the grader may have left files open in it.
                let on_exec = libc::CLOSE_RANGE_CLOEXEC;
                if libc::syscall(libc::SYS_close_range, 3, u32::MAX, on_exec) < 0 {
                    return Err(io::Error::last_os_error());
                }
                let ruleset = ruleset.take().ok_or(io::ErrorKind::Unsupported)?;
                ruleset
                    .restrict_self()
                    .map_err(|_| io::Error::last_os_error())?;
                for filter in &filters {
                    seccompiler::apply_filter(filter).map_err(|_| io::Error::last_os_error())?;
                }
                Ok(())
            });
        }
        Ok(())
    }
}

fn forget_inherited_variables(command: &mut Command) {
    let chosen: Vec<_> = command
        .get_envs()
        .filter_map(|(name, value)| Some((name.to_owned(), value?.to_owned())))
        .collect();
    command.env_clear().envs(chosen);
}

/// An older kernel is refused, as it could not guard against truncation.
fn forbid_all_files() -> Result<RulesetCreated> {
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(ABI::V3))
        .and_then(Ruleset::create)
        .ok()
        .context("it needs Linux 6.2 or later, with Landlock turned on")
}
