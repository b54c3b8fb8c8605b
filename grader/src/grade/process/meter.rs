//! Measures a child in processor time, so that a busy machine or Ctrl-Z costs it nothing.

use std::time::{Duration, Instant};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// Most runs end before the first reading.
const INTERVAL: Duration = Duration::from_millis(250);
/// A child counts as waiting while it gets less than this part of a core.
const WAITING_SHARE: u32 = 20;
/// A child may wait this many times as long as it may compute.
const WAITING_FACTOR: u32 = 3;

/// The limit that a child went past.
#[derive(Clone, Copy)]
pub enum Overrun {
    Computing(Duration),
    Waiting(Duration),
}

pub struct Meter {
    child: Pid,
    allowed: Duration,
    system: Option<System>,
    read_at: Instant,
    used: Duration,
    waited: Duration,
}

impl Meter {
    pub fn new(child: u32, allowed: Duration) -> Self {
        Self {
            child: Pid::from_u32(child),
            allowed,
            system: None,
            read_at: Instant::now(),
            used: Duration::ZERO,
            waited: Duration::ZERO,
        }
    }

    /// Call this many times a second.
    pub fn overrun(&mut self) -> Option<Overrun> {
        if self.read_at.elapsed() < INTERVAL {
            return None;
        }
        // A longer gap means that the grader itself was suspended.
        let passed = self.read_at.elapsed().min(INTERVAL * 2);
        self.read_at = Instant::now();
        let before = self.used;
        self.used = self.processor_time().unwrap_or(before);
        if self.used.saturating_sub(before) < passed / WAITING_SHARE {
            self.waited += passed;
        }
        let patience = self.allowed.saturating_mul(WAITING_FACTOR);
        if self.used > self.allowed {
            return Some(Overrun::Computing(self.allowed));
        }
        (self.waited > patience).then_some(Overrun::Waiting(patience))
    }

    fn processor_time(&mut self) -> Option<Duration> {
        let system = self.system.get_or_insert_with(System::new);
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_cpu();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&[self.child]), true, wanted);
        let milliseconds = system.process(self.child)?.accumulated_cpu_time();
        Some(Duration::from_millis(milliseconds))
    }
}
