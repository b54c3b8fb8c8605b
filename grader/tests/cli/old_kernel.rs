//! Runs a command as if on Linux 4.14, where the sandbox has no Landlock and needs root.

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::{env, thread};

/// Every call that came after 4.14 has a number in this range.
const NEWER_CALLS: std::ops::Range<i64> = libc::SYS_statx + 1..600;

pub fn without_newer_calls(command: &mut Command) -> &mut Command {
    let calls = NEWER_CALLS.map(|call| (call, Vec::new())).collect();
    let missing = SeccompAction::Errno(libc::ENOSYS as u32);
    let processor = env::consts::ARCH.try_into().unwrap();
    let filter = SeccompFilter::new(calls, SeccompAction::Allow, missing, processor);
    let filter = BpfProgram::try_from(filter.unwrap()).unwrap();
    // SAFETY: applying a filter only makes system calls.
    unsafe {
        command.pre_exec(move || seccompiler::apply_filter(&filter).map_err(io::Error::other))
    }
}

pub fn is_root() -> bool {
    // SAFETY: the call takes nothing and cannot fail.
    unsafe { libc::geteuid() == 0 }
}

/// Says so if it is not, past the harness, which hides what a passing test prints.
pub fn is_root_or_skips() -> bool {
    if !is_root() {
        let test = thread::current().name().unwrap_or_default().to_owned();
        let notice = format!("SKIPPED without root: the chroot sandbox in {test}\n");
        io::stderr().write_all(notice.as_bytes()).unwrap();
    }
    is_root()
}

/// The levels of the sandbox that can be tried here.
pub fn levels() -> &'static [&'static str] {
    match is_root_or_skips() {
        true => &["landlock", "chroot"],
        false => &["landlock"],
    }
}

pub fn at_level(level: &str, mut command: Command) -> Command {
    if level == "chroot" {
        without_newer_calls(&mut command);
    }
    command
}
