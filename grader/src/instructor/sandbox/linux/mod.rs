//! Landlock or a chroot decides which files a child may open, and seccomp which system calls it may make.

mod calls;
mod chroot;
mod landlock;
mod mirror;
mod needs;
mod usage;

pub use usage::Usage;

use crate::files;
use crate::grade::{Confinement, Dependencies, Role, process};
use anyhow::{Context, Result, ensure};
use seccompiler::BpfProgram;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

const LARGEST_FILE: u64 = 64 << 20;
const OPEN_FILES: u64 = 1024;
const TEMPORARY: &str = "tmp";
const PATH: &str = "/usr/bin:/bin";

pub struct Sandbox {
    files: FileGuard,
    compiler_filters: [BpfProgram; 2],
    cases_filters: [BpfProgram; 2],
}

enum FileGuard {
    Landlock(landlock::Rules),
    Chroot(chroot::Roots),
}

impl Sandbox {
    /// Fails unless it can keep answers out of the `private` folders. All paths are canonical.
    pub fn new(dependencies: &Dependencies, scratch: &Path, private: &[&Path]) -> Result<Self> {
        let files = if landlock::is_available() {
            FileGuard::Landlock(landlock::Rules::new(dependencies, private)?)
        } else {
            // SAFETY: the call takes nothing and cannot fail.
            let is_root = unsafe { libc::geteuid() } == 0;
            ensure!(
                is_root,
                "this kernel has no Landlock. Grade on Linux 5.13 or later, or as root, such as in a container"
            );
            FileGuard::Chroot(chroot::Roots::new(dependencies, scratch, private)?)
        };
        close_inherited_files_on_exec()?;
        Ok(Self {
            files,
            compiler_filters: calls::filters(Role::Compiler)?,
            cases_filters: calls::filters(Role::Cases)?,
        })
    }

    /// Its name in the reports.
    pub fn level(&self) -> &'static str {
        match self.files {
            FileGuard::Landlock(_) => "landlock",
            FileGuard::Chroot(_) => "chroot",
        }
    }
}

impl Confinement for Sandbox {
    fn confine(
        &self,
        command: &mut Command,
        role: Role,
        folder: &Path,
        memory_bytes: u64,
    ) -> Result<()> {
        let temporary = folder.join(TEMPORARY);
        files::create_folder(&temporary)?;
        forget_inherited_variables(command);
        command.env("PATH", PATH).env("TMPDIR", temporary);

        process::limit(command, libc::RLIMIT_FSIZE as _, LARGEST_FILE);
        process::limit(command, libc::RLIMIT_NOFILE as _, OPEN_FILES);
        if role == Role::Cases {
            // The limit on the heap misses shared and read-only pages. This one also counts
            // addresses that malloc only reserves, so it leaves room for a few arenas.
            process::limit(command, libc::RLIMIT_AS as _, memory_bytes + (1 << 30));
            command.env("MALLOC_ARENA_MAX", "4");
        }
        match &self.files {
            FileGuard::Landlock(rules) => rules.confine(command, role, folder)?,
            FileGuard::Chroot(roots) => roots.confine(command, role, folder)?,
        }
        let filters = match role {
            Role::Compiler => self.compiler_filters.clone(),
            Role::Cases => self.cases_filters.clone(),
        };
        // SAFETY: the closure only makes system calls, which is allowed after a fork.
        unsafe {
            command.pre_exec(move || {
                (filters
                    .iter()
                    .try_for_each(|f| seccompiler::apply_filter(f)))
                .map_err(|_| io::Error::last_os_error())
            });
        }
        Ok(())
    }
}

fn ensure_apart(readable: &[PathBuf], private: &[&Path]) -> Result<()> {
    for open in readable.iter().flat_map(|path| path.canonicalize()) {
        for folder in private {
            ensure!(
                !folder.starts_with(&open),
                "answers have to read {}, so {} must be moved out of it",
                open.display(),
                files::shown(folder)
            );
        }
    }
    Ok(())
}

fn forget_inherited_variables(command: &mut Command) {
    let chosen: Vec<_> = command
        .get_envs()
        .filter_map(|(name, value)| Some((name.to_owned(), value?.to_owned())))
        .collect();
    command.env_clear().envs(chosen);
}

/// Whatever started the grader may have left files open in it.
fn close_inherited_files_on_exec() -> Result<()> {
    for entry in fs::read_dir("/proc/self/fd").context("it needs /proc")? {
        if let Ok(descriptor @ 3..) = files::name(&entry?.path()).parse() {
            // SAFETY: the call takes no pointer, and the flag matters only to children.
            unsafe { libc::fcntl(descriptor, libc::F_SETFD, libc::FD_CLOEXEC) };
        }
    }
    Ok(())
}
