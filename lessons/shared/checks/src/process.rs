//! What a session needs from the operating system, and the standard library does not offer.

/// The status with which the test harness reports a failure.
const TESTS_FAILED: i32 = 101;

pub(crate) const HAS_EXIT_HOOK: bool = cfg!(unix);

cfg_select! {
    unix => {
        pub(crate) fn at_exit(hook: extern "C" fn()) {
            // SAFETY: `hook` is a plain function, valid for the life of the process.
            unsafe { libc::atexit(hook) };
        }

        /// Ends the process without running exit hooks, so that one may call it.
        pub(crate) fn fail_now() -> ! {
            // SAFETY: `_exit` has no preconditions.
            unsafe { libc::_exit(TESTS_FAILED) }
        }

        pub(crate) fn limit_memory(bytes: u64) {
            let limit = libc::rlimit { rlim_cur: bytes as _, rlim_max: bytes as _ };
            // SAFETY: `limit` outlives the call. It fails only if a lower limit is already set.
            unsafe { libc::setrlimit(libc::RLIMIT_DATA, &limit) };
        }
    }
    _ => {
        pub(crate) fn at_exit(_hook: extern "C" fn()) {}

        pub(crate) fn fail_now() -> ! {
            std::process::exit(TESTS_FAILED)
        }

        pub(crate) fn limit_memory(_bytes: u64) {}
    }
}
