//! Says on standard error what the grader is waiting for.

use crate::grade::Event;
use anyhow::Result;
use std::collections::HashSet;
use std::io::{self, Write};
use std::sync::Mutex;
use std::time::Instant;

pub const ERASE_LINE: &str = "\r\x1b[K";

/// One line that redraws itself on a terminal, and a line for each step elsewhere.
pub struct Activity {
    redraws: bool,
    started: Instant,
    announced: Mutex<HashSet<String>>,
}

impl Default for Activity {
    fn default() -> Self {
        Self {
            redraws: super::takes_escapes(&io::stderr()),
            started: Instant::now(),
            announced: Mutex::default(),
        }
    }
}

impl Activity {
    pub fn show(&self, event: Event) -> Result<()> {
        let (step, detail) = match event {
            Event::Building(name) => (
                "Building what the lessons depend on".into(),
                name.unwrap_or("cargo"),
            ),
            Event::Compiling(lesson) => (format!("Grading {}", lesson.id), "compiling"),
            Event::Running(lesson) => (format!("Grading {}", lesson.id), "running the cases"),
        };
        let mut announced = self
            .announced
            .lock()
            .expect("no holder of this lock panics");
        // Grading goes on even if nobody reads this.
        if self.redraws {
            write!(
                io::stderr(),
                "{ERASE_LINE}{step}: {detail} ({} s)",
                self.started.elapsed().as_secs()
            )
            .ok();
        } else if !announced.contains(&step) {
            writeln!(io::stderr(), "{step}").ok();
        }
        announced.insert(step);
        Ok(())
    }
}

impl Drop for Activity {
    fn drop(&mut self) {
        if self.redraws {
            write!(io::stderr(), "{ERASE_LINE}").ok();
        }
    }
}
