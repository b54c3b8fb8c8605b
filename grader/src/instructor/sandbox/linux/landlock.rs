//! Landlock's three system calls. Its crate would bring procedural macros into a learner's first build.

use super::checked;
use crate::files;
use anyhow::{Context, Result};
use std::fs::File;
use std::io;
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;

const EXECUTE: u64 = 1 << 0;
const WRITE_FILE: u64 = 1 << 1;
const READ_FILE: u64 = 1 << 2;
const READ_DIR: u64 = 1 << 3;
const REMOVE_DIR: u64 = 1 << 4;
const REMOVE_FILE: u64 = 1 << 5;
const MAKE_DIR: u64 = 1 << 7;
const MAKE_REG: u64 = 1 << 8;
const REFER: u64 = 1 << 13;
const TRUNCATE: u64 = 1 << 14;
/// Every right of Linux 6.2. An older kernel refuses them, as it could not guard against truncation.
const ALL: u64 = (TRUNCATE << 1) - 1;
const OF_A_FILE: u64 = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE;
const RULE_PATH_BENEATH: libc::c_int = 1;

pub const READ: u64 = EXECUTE | READ_FILE | READ_DIR;
/// No symbolic links or pipes: the grader, which is not confined, opens files in the same folder.
pub const WRITE: u64 =
    WRITE_FILE | TRUNCATE | MAKE_REG | MAKE_DIR | REMOVE_FILE | REMOVE_DIR | REFER;

#[repr(C, packed)]
struct PathBeneath {
    rights: u64,
    parent: libc::c_int,
}

/// Forbids whatever it was not told to allow.
pub struct Ruleset(OwnedFd);

impl Ruleset {
    pub fn new() -> Result<Self> {
        // SAFETY: the call reads the eight bytes of `ALL`.
        let made = unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, &ALL, 8_usize, 0) };
        let made = checked(made).context("it needs Linux 6.2 or later, with Landlock turned on")?;
        // SAFETY: the descriptor is new, so nothing else owns it.
        Ok(Self(unsafe { OwnedFd::from_raw_fd(made as _) }))
    }

    pub fn allow(&self, path: &Path, rights: u64) -> Result<()> {
        let attempt = || {
            let mut options = File::options();
            let parent = options.read(true).custom_flags(libc::O_PATH).open(path)?;
            let possible = if path.is_dir() { ALL } else { OF_A_FILE };
            let rule = PathBeneath {
                rights: rights & possible,
                parent: parent.as_raw_fd(),
            };
            let (call, ruleset) = (libc::SYS_landlock_add_rule, self.0.as_raw_fd());
            // SAFETY: `rule` has the kernel's layout, and outlives the call.
            checked(unsafe { libc::syscall(call, ruleset, RULE_PATH_BENEATH, &rule, 0) })
        };
        attempt().with_context(|| files::cannot("let the sandbox use", path))?;
        Ok(())
    }

    /// Binds the calling thread and all that it starts, for good.
    pub fn enforce(&self) -> io::Result<()> {
        // SAFETY: neither call takes a pointer.
        unsafe {
            checked(libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1_u64, 0_u64, 0_u64, 0_u64).into())?;
            let ruleset = self.0.as_raw_fd();
            checked(libc::syscall(libc::SYS_landlock_restrict_self, ruleset, 0))?;
        }
        Ok(())
    }
}
