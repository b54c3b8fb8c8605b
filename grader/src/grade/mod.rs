//! Turns the bytes of an answer into a verdict.
//!
//! Cargo builds the lessons' dependencies once and reveals its rustc line for each lesson. From then
//! on, rustc compiles a private copy of the lesson directly.

mod cases;
mod compile;
mod dependencies;
mod diagnostics;
mod extras;
pub mod process;
pub mod recorder;
mod scratch;
mod sources;
mod standing;
mod transcript;
pub mod verdict;

pub use compile::{Compiled, Linter};
pub use dependencies::Dependencies;
pub use scratch::Scratch;
pub use sources::{Sources, shared_digest};
pub use standing::{Freshness, Standing};

use crate::course::{Lesson, Limits};
use anyhow::Result;
use process::{Bounds, Finished};
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use verdict::Verdict;

pub const SEED_VARIABLE: &str = "GRADER_SEED";
/// What rustc may use however low the course sets the limit for cases.
const COMPILER_MIB: u64 = 4096;
const COMPILER_OUTPUT_KIB: u64 = 8192;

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
    /// Called last before `command` starts, since a confined child can set no more limits on itself.
    fn confine(
        &self,
        command: &mut Command,
        role: Role,
        scratch: &Path,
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
    fn execute(&self, mut command: Command, role: Role) -> Result<Finished> {
        let limits = self.limits;
        let (event, seconds, output_kib, memory_mib) = match role {
            Role::Compiler => (
                Event::Compiling(self.lesson),
                limits.compile_seconds,
                COMPILER_OUTPUT_KIB,
                limits.memory_mib.max(COMPILER_MIB),
            ),
            Role::Cases => (
                Event::Running(self.lesson),
                limits.test_seconds,
                limits.output_kib,
                limits.memory_mib,
            ),
        };
        let bounds = Bounds {
            time: Duration::from_secs(seconds),
            output_bytes: (output_kib << 10) as usize,
        };
        process::limit_memory(&mut command, memory_mib << 20);
        if let Author::Student(Some(confinement)) = self.author {
            confinement.confine(&mut command, role, self.scratch, memory_mib << 20)?;
        }
        (self.observer)(event)?;
        process::run(command, bounds, &|_| (self.observer)(event))
    }
}
