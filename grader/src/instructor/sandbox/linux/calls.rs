//! The system calls that a confined child may make.
//!
//! What is not listed fails: opening a socket, sending a signal, leaving the process group, changing a
//! file's mode, owner or times, and whatever a later kernel adds.

use crate::grade::Role;
use anyhow::Result;
use libc::*;
use seccompiler::SeccompAction::{Allow, Errno};
use seccompiler::SeccompCmpOp::{self, Eq, Le, MaskedEq};
use seccompiler::{
    BpfProgram, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule, TargetArch,
};
use std::collections::BTreeMap;

#[cfg(target_arch = "x86_64")]
const RENAMEAT: c_long = SYS_renameat;
/// The C library uses it here too, but the `libc` crate has no name for it.
#[cfg(target_arch = "aarch64")]
const RENAMEAT: c_long = 38;

#[rustfmt::skip]
const FOR_ALL: &[c_long] = &[
    // Files, as far as they can be opened.
    SYS_close, SYS_read, SYS_readv, SYS_pread64, SYS_write, SYS_writev, SYS_pwrite64, SYS_lseek,
    SYS_ftruncate, SYS_fsync, SYS_fdatasync, SYS_getdents64, SYS_unlinkat, RENAMEAT, SYS_dup,
    SYS_dup3, SYS_ppoll, SYS_fstat, SYS_newfstatat, SYS_statx, SYS_faccessat, SYS_faccessat2,
    SYS_readlinkat, SYS_getcwd, SYS_chdir,
    // Memory.
    SYS_brk, SYS_mmap, SYS_mremap, SYS_munmap, SYS_mprotect,
    // Its own life, threads and signal handlers.
    SYS_execve, SYS_exit, SYS_exit_group, SYS_set_tid_address, SYS_set_robust_list, SYS_rseq,
    SYS_futex, SYS_sched_yield, SYS_sched_getaffinity, SYS_rt_sigaction, SYS_rt_sigprocmask,
    SYS_rt_sigreturn, SYS_sigaltstack, SYS_restart_syscall,
    // Clocks, chance and who it is.
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_nanosleep, SYS_clock_nanosleep,
    SYS_getrusage, SYS_getrandom, SYS_getpid, SYS_getppid, SYS_gettid, SYS_getuid, SYS_geteuid,
    SYS_getgid, SYS_getegid, SYS_uname, SYS_sysinfo,
];

/// Older forms of the same calls, which arm64 never had.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const FOR_ALL_ON_X86: &[c_long] = &[
    SYS_unlink, SYS_rmdir, SYS_rename, SYS_dup2, SYS_poll, SYS_stat, SYS_lstat, SYS_access,
    SYS_readlink, SYS_arch_prctl, SYS_time,
];

/// rustc starts the linker, and hears of a failed start through a pair of sockets that has no address.
#[rustfmt::skip]
const FOR_THE_COMPILER: &[c_long] = &[
    SYS_clone, SYS_wait4, SYS_waitid, SYS_pipe2, SYS_socketpair, SYS_recvfrom, SYS_linkat,
    SYS_flock, SYS_statfs, SYS_fstatfs, SYS_madvise,
];

#[cfg(target_arch = "x86_64")]
const FOR_THE_COMPILER_ON_X86: &[c_long] = &[SYS_fork, SYS_vfork, SYS_pipe, SYS_link];

/// To be applied in this order.
pub fn filters(role: Role) -> Result<[BpfProgram; 2]> {
    // Copying or replacing a file sets the new one's mode. A filter cannot tell that file from one
    // that was opened for reading, so the call reports success and does nothing.
    let ignored = BTreeMap::from([(SYS_fchmod, Vec::new())]);
    let mut allowed = allowed(role)?;
    allowed.extend(ignored.clone());
    // On this error the C library falls back from `clone3`, whose flags no filter can see, to `clone`.
    let refuse = Errno(ENOSYS as u32);
    let processor = TargetArch::try_from(std::env::consts::ARCH)?;
    Ok([
        SeccompFilter::new(ignored, Allow, Errno(0), processor)?.try_into()?,
        SeccompFilter::new(allowed, refuse, Allow, processor)?.try_into()?,
    ])
}

fn allowed(role: Role) -> Result<BTreeMap<c_long, Vec<SeccompRule>>> {
    let bits = |mask: c_int| (MaskedEq(mask as u64), mask as u64);
    let equal = |value: c_int| (Eq, value as u64);
    let mut calls = BTreeMap::from([
        #[cfg(target_arch = "x86_64")]
        (SYS_open, truncates_only_to_write(1)?),
        (SYS_openat, truncates_only_to_write(2)?),
        // To read a limit, and not to set one.
        (SYS_prlimit64, vec![when(2, equal(0))?]),
        // A folder that its owner cannot enter could not be cleared away.
        #[cfg(target_arch = "x86_64")]
        (SYS_mkdir, vec![when(1, bits(0o700))?]),
        (SYS_mkdirat, vec![when(2, bits(0o700))?]),
        (SYS_ioctl, vec![when(1, (Eq, FIONBIO as _))?]),
        // Later commands take locks and ask for signals.
        (
            SYS_fcntl,
            vec![
                when(1, (Le, F_SETFL as u64))?,
                when(1, equal(F_DUPFD_CLOEXEC))?,
            ],
        ),
        // Threads, and no processes.
        (SYS_clone, vec![when(0, bits(CLONE_THREAD))?]),
        (SYS_madvise, vec![when(2, (Le, MADV_FREE as u64))?]),
    ]);
    let mut allow = |list: &[c_long]| calls.extend(list.iter().map(|&call| (call, Vec::new())));
    allow(FOR_ALL);
    #[cfg(target_arch = "x86_64")]
    allow(FOR_ALL_ON_X86);
    if role == Role::Compiler {
        allow(FOR_THE_COMPILER);
        #[cfg(target_arch = "x86_64")]
        allow(FOR_THE_COMPILER_ON_X86);
    }
    Ok(calls)
}

/// Opening with `O_TRUNC` empties a file even when Landlock was asked only to let it be read.
fn truncates_only_to_write(flags: u8) -> Result<Vec<SeccompRule>> {
    [(O_TRUNC, 0), (O_ACCMODE, O_WRONLY), (O_ACCMODE, O_RDWR)]
        .map(|(mask, value)| when(flags, (MaskedEq(mask as u64), value as u64)))
        .into_iter()
        .collect()
}

fn when(argument: u8, (comparison, value): (SeccompCmpOp, u64)) -> Result<SeccompRule> {
    let condition = SeccompCondition::new(argument, SeccompCmpArgLen::Qword, comparison, value)?;
    Ok(SeccompRule::new(vec![condition])?)
}
