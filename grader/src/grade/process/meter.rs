//! Measures a child's memory, and its processor time: a busy machine or Ctrl-Z costs it nothing.

use super::Ending;
use std::time::{Duration, Instant};
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// Memory can grow by gigabytes in a second, so readings come often.
const INTERVAL: Duration = Duration::from_millis(100);
/// On a busy machine, a shorter span would not tell waiting from queueing for a core.
const WAITING_SPAN: Duration = Duration::from_millis(250);
/// A child counts as waiting while it gets less than this part of a core.
const WAITING_SHARE: u32 = 20;
/// A child may wait this many times as long as it may compute.
const WAITING_FACTOR: u32 = 3;

#[derive(Clone, Copy)]
pub struct Allowance {
    pub processor_time: Duration,
    pub memory_bytes: u64,
}

/// The time limit that a child went past.
#[derive(Clone, Copy)]
pub enum Overrun {
    Computing(Duration),
    Waiting(Duration),
}

pub struct Meter {
    child: Pid,
    allowed: Allowance,
    system: Option<System>,
    read_at: Instant,
    /// When the current span began, and the processor time used until then.
    span: (Instant, Duration),
    used: Duration,
    waited: Duration,
}

impl Meter {
    pub fn new(child: u32, allowed: Allowance) -> Self {
        Self {
            child: Pid::from_u32(child),
            allowed,
            system: None,
            read_at: Instant::now(),
            span: (Instant::now(), Duration::ZERO),
            used: Duration::ZERO,
            waited: Duration::ZERO,
        }
    }

    /// Why the child must be stopped, if it must. Call this many times a second.
    pub fn ending(&mut self) -> Option<Ending> {
        if self.read_at.elapsed() < INTERVAL {
            return None;
        }
        self.read_at = Instant::now();
        let memory_bytes;
        (self.used, memory_bytes) = self.read().unwrap_or((self.used, 0));
        if memory_bytes > self.allowed.memory_bytes {
            return Some(Ending::OutOfMemory);
        }
        self.count_waiting();
        let allowed = self.allowed.processor_time;
        if self.used > allowed {
            return Some(Ending::OutOfTime(Overrun::Computing(allowed)));
        }
        let patience = allowed.saturating_mul(WAITING_FACTOR);
        (self.waited > patience).then_some(Ending::OutOfTime(Overrun::Waiting(patience)))
    }

    fn count_waiting(&mut self) {
        let (began, used_before) = self.span;
        if began.elapsed() < WAITING_SPAN {
            return;
        }
        // A longer gap means that the grader itself was suspended.
        let passed = began.elapsed().min(WAITING_SPAN * 2);
        if self.used.saturating_sub(used_before) < passed / WAITING_SHARE {
            self.waited += passed;
        }
        self.span = (Instant::now(), self.used);
    }

    /// The processor time so far, and the bytes that it holds now.
    fn read(&mut self) -> Option<(Duration, u64)> {
        let system = self.system.get_or_insert_with(System::new);
        let wanted = ProcessRefreshKind::nothing()
            .without_tasks()
            .with_cpu()
            .with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&[self.child]), true, wanted);
        let child = system.process(self.child)?;
        Some((
            Duration::from_millis(child.accumulated_cpu_time()),
            bytes_held(child),
        ))
    }
}

/// `memory` leaves out what has been compressed or swapped out. On Windows, `virtual_memory` is all
/// that the process has allocated. Linux has refused an allocation past the limit already.
#[cfg(not(target_os = "macos"))]
fn bytes_held(child: &Process) -> u64 {
    match cfg!(windows) {
        true => child.memory().max(child.virtual_memory()),
        false => child.memory(),
    }
}

/// Unlike `memory`, the footprint counts what has been compressed or swapped out.
#[cfg(target_os = "macos")]
fn bytes_held(child: &Process) -> u64 {
    let id = child.pid().as_u32().cast_signed();
    let mut usage = std::mem::MaybeUninit::<libc::rusage_info_v0>::uninit();
    // SAFETY: `usage` has the version that is asked for, and is read only once it has been filled.
    unsafe {
        match libc::proc_pid_rusage(id, libc::RUSAGE_INFO_V0, usage.as_mut_ptr().cast()) {
            0 => usage.assume_init().ri_phys_footprint,
            _ => child.memory(),
        }
    }
}
