//! Turns the bytes of an answer into a verdict.
//!
//! Cargo builds the lessons' dependencies once and reveals its rustc line for each lesson. From then
//! on, rustc compiles a private copy of the lesson directly.

mod cases;
mod compile;
mod dependencies;
mod diagnostics;
mod extras;
mod harness;
mod hidden;
mod precompiled;
pub mod process;
pub mod recorder;
mod scratch;
mod sources;
mod standing;
mod transcript;
mod unsafety;
pub mod verdict;

pub use compile::{Compiled, Linter};
pub use dependencies::Dependencies;
pub use scratch::Scratch;
pub use sources::{Sources, shared_digest};
pub use standing::{Freshness, Standing};

use crate::course::{Lesson, Limits};
use anyhow::Result;
use process::{Allowance, Ending, Listener};
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use verdict::Verdict;

pub const SEED_VARIABLE: &str = "GRADER_SEED";
/// What rustc may use however low the course sets the limit for cases.
const COMPILER_MIB: u64 = 4096;

#[derive(Clone, Copy)]
pub enum Event<'a> {
    /// Cargo is at work, most recently on the named crate if it has begun one.
    Building(Option<&'a str>),
    Compiling(&'a Lesson),
    Running(&'a Lesson),
}

/// Hears what is going on, many times a second. An error from it cancels the work.
pub type Observer<'a> = &'a (dyn Fn(Event) -> Result<()> + Sync);

/// Which program is about to handle an answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Compiler,
    Cases,
}

/// A hook that restricts each program which handles somebody else's answer.
pub trait Confinement: Sync {
    /// Of the files that are not the system's, `command` may use only those under `folder`.
    /// This is called last before `command` starts, since a confined child can set no more limits on itself.
    fn confine(
        &self,
        command: &mut Command,
        role: Role,
        folder: &Path,
        memory_bytes: u64,
    ) -> Result<()>;
}

/// Whose answer it is.
#[derive(Clone, Copy)]
pub enum Author<'a> {
    User,
    Student(Option<&'a dyn Confinement>),
}

/// Grades answers to one lesson, one after another.
pub struct LessonGrader<'a> {
    pub lesson: &'a Lesson,
    pub sources: &'a Sources,
    pub dependencies: &'a Dependencies,
    pub limits: Limits,
    pub scratch: &'a Path,
    pub observer: Observer<'a>,
    pub author: Author<'a>,
}

impl LessonGrader<'_> {
    pub fn grade(&self, answer: &[u8], seed: Option<u64>) -> Result<Verdict> {
        match self.compile(answer)? {
            Compiled::Ready { .. } => self.run_cases(seed, None),
            Compiled::Refused(verdict) => Ok(verdict),
        }
    }

    /// Every command that touches an answer starts here.
    fn execute(
        &self,
        mut command: Command,
        role: Role,
        seconds: u64,
        listener: &mut dyn Listener,
    ) -> Result<Ending> {
        let memory_bytes = match role {
            Role::Compiler => self.limits.memory_mib.max(COMPILER_MIB) << 20,
            Role::Cases => self.limits.memory_mib << 20,
        };
        #[cfg(target_os = "linux")]
        process::refuse_memory_beyond(&mut command, memory_bytes);
        if let Author::Student(Some(confinement)) = self.author {
            let folder = command.get_current_dir().unwrap_or(self.scratch).to_owned();
            confinement.confine(&mut command, role, &folder, memory_bytes)?;
        }
        listener.tick()?;
        let allowance = Allowance {
            processor_time: Duration::from_secs(seconds),
            memory_bytes,
        };
        process::run_within(command, allowance, listener)
    }
}
