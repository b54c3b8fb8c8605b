//! Keeps a child to its own files on a kernel without Landlock: it runs as a user with no rights,
//! under a root folder that holds only what it needs. Only root can set that up.
//!
//! Compilers share one root, with the toolchain in it, and each has a user and a closed folder of
//! its own. A run of the cases has its own folder for a root, with a few libraries in it.

use super::mirror::{self, Mirror};
use super::{TEMPORARY, needs};
use crate::files;
use crate::grade::{Dependencies, Role};
use crate::instructor::sandbox::WORK;
use anyhow::{Context, Result, ensure};
use std::ffi::CString;
use std::fs::{self, Permissions};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{PermissionsExt, lchown, symlink};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{io, ptr};
use walkdir::WalkDir;

/// No account is needed for these. Worker N compiles as the user N + 1 above it.
const CASES_USER: u32 = 62_000;

pub struct Roots {
    compilers: Mirror,
    toolchain_libraries: PathBuf,
    /// Each library that a test program loads, and its copy under the compilers' root.
    run_time: Vec<(PathBuf, PathBuf)>,
}

impl Roots {
    /// Fills `scratch` to be the compilers' root. What an earlier run put there is used again.
    pub fn new(dependencies: &Dependencies, scratch: &Path, private: &[&Path]) -> Result<Self> {
        // SAFETY: the path ends in a zero byte, and the root stays what it was.
        let is_allowed = unsafe { libc::chroot(c"/".as_ptr()) } == 0;
        ensure!(
            is_allowed,
            "there is no Landlock, and this container forbids chroot"
        );
        let needs = needs::find(dependencies, scratch)?;
        super::ensure_apart(&needs.toolchain, private)?;
        let compilers = Mirror::new(scratch)?;
        for path in &needs.toolchain {
            compilers.add(path, mirror::link_or_copy)?;
        }
        // A link would let a change to the course's owner or modes reach the system's own files.
        for path in &needs.system {
            compilers.add(path, mirror::copy)?;
        }
        compilers.make_folder(Path::new(WORK))?;
        compilers.point(&scratch.join(WORK), Path::new(WORK))?;
        // There is no /proc here, and this one program asks it where it is.
        compilers.make_folder(Path::new("/proc/self"))?;
        let own_program = compilers.inside(Path::new("/proc/self/exe"));
        fs::remove_file(&own_program).ok();
        symlink(&needs.linker_wrapper, own_program)?;

        let with_copy = |library: PathBuf| {
            let copy = compilers.inside(&library.canonicalize()?);
            Ok((library, copy))
        };
        Ok(Self {
            run_time: (needs.run_time.into_iter().map(with_copy)).collect::<Result<_>>()?,
            toolchain_libraries: needs.toolchain_libraries,
            compilers,
        })
    }

    pub fn confine(&self, command: &mut Command, role: Role, folder: &Path) -> Result<()> {
        let (root, user) = match role {
            Role::Compiler => {
                // Without /proc, the loader cannot look beside a program.
                command.env("LD_LIBRARY_PATH", &self.toolchain_libraries);
                let user = CASES_USER + 1 + files::name(folder).parse::<u32>()?;
                for entry in WalkDir::new(folder) {
                    give(entry?.path(), user)?;
                }
                (self.compilers.inside(Path::new("/")), user)
            }
            Role::Cases => {
                self.furnish(folder)?;
                fs::set_permissions(command.get_program(), Permissions::from_mode(0o711))?;
                (folder.to_owned(), CASES_USER)
            }
        };
        fs::set_permissions(folder, Permissions::from_mode(0o700))?;
        let root = CString::new(root.as_os_str().as_bytes())?;
        // SAFETY: the closure only makes system calls, which is allowed after a fork. The working
        // folder is `folder`, so it is already below the new root.
        unsafe {
            command.pre_exec(move || {
                let failed = libc::chroot(root.as_ptr()) != 0
                    || libc::setgroups(0, ptr::null()) != 0
                    || libc::setgid(user) != 0
                    || libc::setuid(user) != 0;
                match failed {
                    true => Err(io::Error::last_os_error()),
                    false => Ok(()),
                }
            });
        }
        Ok(())
    }

    /// Makes `folder` a root in which the test program can start.
    fn furnish(&self, folder: &Path) -> Result<()> {
        let root = Mirror::new(folder)?;
        for (library, copy) in &self.run_time {
            root.make_folder(library.parent().unwrap_or(library))?;
            mirror::link_or_copy(copy, &root.inside(library))?;
        }
        root.point(folder, Path::new("/"))?;
        give(folder, CASES_USER)?;
        give(&folder.join(TEMPORARY), CASES_USER)
    }
}

fn give(path: &Path, user: u32) -> Result<()> {
    lchown(path, Some(user), Some(user)).with_context(|| files::cannot("change the owner of", path))
}
