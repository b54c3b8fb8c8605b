//! What a session needs from the operating system, and the standard library does not offer.

pub(crate) use system::{at_exit, fail_now};

/// The status with which the test harness reports a failure.
const TESTS_FAILED: u8 = 101;

#[cfg(unix)]
mod system {
    use std::io::{self, Write};

    pub fn at_exit(hook: extern "C" fn()) {
        // SAFETY: `hook` is a plain function, valid for the life of the process.
        unsafe { libc::atexit(hook) };
    }

    /// Ends the process without running exit hooks, so that one may call it.
    pub fn fail_now(report: &str) -> ! {
        // Not `print!`, whose output the harness would capture.
        _ = io::stdout().write_all(report.as_bytes());
        // SAFETY: `_exit` has no preconditions.
        unsafe { libc::_exit(super::TESTS_FAILED.into()) }
    }
}

#[cfg(windows)]
mod system {
    use std::ffi::c_void;
    use std::io::{self, Write};
    use std::ptr;
    use std::sync::{LazyLock, OnceLock};
    use windows_sys::Win32::System::SystemServices::{
        DLL_PROCESS_ATTACH, DLL_PROCESS_DETACH, DLL_THREAD_ATTACH,
    };
    use windows_sys::Win32::System::Threading::{
        FlsAlloc, FlsSetValue, GetCurrentProcess, TerminateProcess,
    };

    static HOOK: OnceLock<extern "C" fn()> = OnceLock::new();

    /// On Windows, Rust's `exit` skips C's exit hooks. But the loader calls each function in the
    /// `.CRT$XL` sections whenever a thread or the process starts or ends.
    #[used]
    #[unsafe(link_section = ".CRT$XLY")]
    static CALLBACK: extern "system" fn(*mut c_void, u32, *mut c_void) = hear_from_loader;

    /// Wine does not announce the end of the process. It does drop the exiting thread's value in
    /// this slot, so every thread is given one.
    // SAFETY: the callback is a plain function, valid for the life of the process.
    static SLOT: LazyLock<u32> = LazyLock::new(|| unsafe { FlsAlloc(Some(run_hook_if_exiting)) });

    #[link(name = "ntdll")]
    unsafe extern "system" {
        safe fn RtlDllShutdownInProgress() -> u8;
    }

    extern "system" fn hear_from_loader(_module: *mut c_void, event: u32, _: *mut c_void) {
        match event {
            DLL_PROCESS_ATTACH | DLL_THREAD_ATTACH => {
                // SAFETY: the value is never read.
                _ = unsafe { FlsSetValue(*SLOT, ptr::dangling()) }
            }
            DLL_PROCESS_DETACH => run_hook(),
            _ => {}
        }
    }

    extern "system" fn run_hook_if_exiting(_value: *const c_void) {
        if RtlDllShutdownInProgress() != 0 {
            run_hook();
        }
    }

    fn run_hook() {
        if let Some(hook) = HOOK.get() {
            hook();
        }
    }

    pub fn at_exit(hook: extern "C" fn()) {
        HOOK.get_or_init(|| hook);
    }

    /// Ends the process without running exit hooks, so that one may call it.
    pub fn fail_now(report: &str) -> ! {
        // `exit` has killed the other threads, and the harness's may have held the lock of stdout.
        _ = io::stderr().write_all(report.as_bytes());
        // SAFETY: a process's handle to itself is always valid.
        unsafe { TerminateProcess(GetCurrentProcess(), super::TESTS_FAILED.into()) };
        std::process::abort()
    }
}

/// `physical_mem` leaves out what has been compressed or swapped out. On Windows, `virtual_mem` is
/// all that the process has allocated. Linux has refused an allocation past the limit already.
#[cfg(not(target_os = "macos"))]
pub(crate) fn bytes_held() -> Option<u64> {
    let now = memory_stats::memory_stats()?;
    Some(match cfg!(windows) {
        true => now.physical_mem.max(now.virtual_mem),
        false => now.physical_mem,
    } as u64)
}

/// The footprint counts what has been compressed or swapped out.
#[cfg(target_os = "macos")]
pub(crate) fn bytes_held() -> Option<u64> {
    let id = std::process::id().cast_signed();
    let mut usage = std::mem::MaybeUninit::<libc::rusage_info_v0>::uninit();
    // SAFETY: `usage` has the version that is asked for, and is read only once it has been filled.
    unsafe {
        (libc::proc_pid_rusage(id, libc::RUSAGE_INFO_V0, usage.as_mut_ptr().cast()) == 0)
            .then(|| usage.assume_init().ri_phys_footprint)
    }
}

/// Has Linux refuse an allocation past the limit, as it does under the grader.
#[cfg(target_os = "linux")]
pub(crate) fn refuse_memory_beyond(bytes: u64) {
    let limit = libc::rlimit {
        rlim_cur: bytes as _,
        rlim_max: bytes as _,
    };
    // SAFETY: `limit` outlives the call. It fails only if a lower limit is already set.
    unsafe { libc::setrlimit(libc::RLIMIT_DATA, &limit) };
}
