//! Compiles and lints a private copy of a lesson.

use super::diagnostics::Diagnostics;
use super::process::{Collector, Ending, Finished};
use super::verdict::{Status, Verdict};
use super::{Author, Event, LessonGrader, Role, SEED_VARIABLE, harness, precompiled, unsafety};
use crate::course::layout;
use crate::{files, text};
use anyhow::{Result, bail};
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;

pub const PROGRAM: &str = "cases.exe";
const COMPILER_OUTPUT: usize = 8 << 20;
const FILES_READ: &str = "cases.d";
/// The answer gets a folder to itself, so that the path of any file that it pulls in gives it away.
const ANSWER: &str = "task/mod.rs";
const ONE_FILE: &str = "An answer is task.rs alone, and this one pulls in another file with `mod`,\n\
                        `#[path]` or an `include` macro. Move that code into task.rs.";
const OUT_OF_MEMORY: &str = "The compiler ran out of memory. Look for a huge constant or array.";

pub enum Compiled {
    Ready { warning: Option<String> },
    Refused(Verdict),
}

#[derive(Clone, Copy)]
pub enum Linter {
    Rustc,
    Clippy,
    ClippyWithCases,
}

impl LessonGrader<'_> {
    pub fn compile(&self, answer: &[u8]) -> Result<Compiled> {
        let refuse = |status, why: &str| Ok(Compiled::Refused(Verdict::without_cases(status, why)));
        let Ok(source) = str::from_utf8(answer) else {
            return refuse(
                Status::CompileError,
                "This file is not UTF-8 text, which Rust needs. Save it as UTF-8.",
            );
        };
        let mut finished = self.compile_cases(answer, self.precompiled(answer)?)?;
        // That library only saves time, so it must never be the cause of an error, or appear in one.
        if finished.output.contains(precompiled::CRATE) {
            finished = self.compile_cases(answer, None)?;
        }
        if let Ending::OutOfTime(_) = finished.ending {
            let why = format!(
                "Compiling took more than {} s. Look for a macro, constant or type that\nnever stops growing.",
                self.limits.compile_seconds
            );
            return refuse(Status::Timeout, &why);
        }
        if let Ending::OutOfMemory = finished.ending {
            return refuse(Status::Crashed, OUT_OF_MEMORY);
        }
        let diagnostics = Diagnostics::parse(&finished.output, self.lesson);
        if diagnostics.answer_wants_a_file() || self.answer_read_a_file() {
            return refuse(Status::CompileError, ONE_FILE);
        }
        if finished.succeeded() {
            if !self.lesson.allows_unsafe && unsafety::has_keyword(source) {
                return refuse(Status::CompileError, unsafety::REFUSAL);
            }
            return Ok(Compiled::Ready {
                warning: diagnostics.first(),
            });
        }
        match diagnostics.for_learner() {
            Some(errors) => refuse(Status::CompileError, &errors),
            None if finished.output.contains("memory allocation of") => {
                refuse(Status::Crashed, OUT_OF_MEMORY)
            }
            None => bail!(
                "rustc failed on lesson `{}`, but reported no error in the answer. Fix what it reports, or run `cargo clean`, then try again.\n\n{}",
                self.lesson.id,
                text::indent(&diagnostics.first().unwrap_or(finished.output))
            ),
        }
    }

    fn compile_cases(&self, answer: &[u8], precompiled: Option<OsString>) -> Result<Finished> {
        self.lay_out(answer)?;
        let mut rustc = self.dependencies.tool("rustc", "rustc")?;
        rustc.args(["--test", "-Cprefer-dynamic"]);
        if let Some(library) = precompiled {
            rustc.arg("--cfg=grader_library").arg(library);
        }
        if cfg!(target_env = "msvc") {
            // The cases run on the main thread, which has 8 MiB of stack elsewhere and 1 MiB here.
            rustc.arg("-Clink-arg=/STACK:0x800000");
            // Nobody debugs this copy, and rustc would ask for a file of symbols at every save.
            rustc.arg("-Clink-arg=/DEBUG:NONE");
        }
        if !self.lesson.allows_unsafe {
            rustc.arg("--forbid=unsafe_code");
        }
        match self.author {
            // The 256 units that incremental builds default to make a lesson's first build far slower.
            Author::User => rustc.args(["-Cincremental=incremental", "-Ccodegen-units=4"]),
            // A cache would carry one student's code to the next, and other students fill the other cores.
            Author::Student(_) => rustc.arg("-Ccodegen-units=1"),
        };
        rustc.arg(format!("--emit=link={PROGRAM},dep-info={FILES_READ}"));
        self.run_compiler(rustc)
    }

    /// The first complaint about the answer that was last compiled.
    pub fn lint(&self, linter: Linter) -> Result<Option<String>> {
        let mut command = match linter {
            Linter::Rustc => self.dependencies.tool("rustc", "rustc")?,
            _ => self.dependencies.tool("clippy-driver", "clippy")?,
        };
        command.args(["--emit=metadata=lint.rmeta", "-Dwarnings"]);
        if let Linter::ClippyWithCases = linter {
            command.arg("--test");
        }
        let finished = self.run_compiler(command)?;
        Ok((!finished.succeeded()).then(|| {
            Diagnostics::parse(&finished.output, self.lesson)
                .first()
                .unwrap_or(finished.output)
        }))
    }

    pub(super) fn lay_out(&self, answer: &[u8]) -> Result<()> {
        files::empty_folder(&self.scratch.join(layout::LESSONS))?;
        for stale in [PROGRAM, FILES_READ] {
            fs::remove_file(self.scratch.join(stale)).ok();
        }
        let src = self.scratch.join(self.lesson.relative_src());
        for (name, bytes) in &self.sources.files {
            let addition = match name.as_str() {
                layout::MAIN_NAME => harness::IMPORT,
                layout::CASES_NAME if self.sources.has_private_cases() => "\nmod private;\n",
                _ => "",
            };
            files::write(&src.join(name), [bytes, addition.as_bytes()].concat())?;
        }
        files::write(&src.join(ANSWER), answer)
    }

    pub(super) fn run_compiler(&self, compiler: Command) -> Result<Finished> {
        self.run_compiler_as(None, compiler)
    }

    /// Gives the lesson's crate another `name`, if there is one.
    pub(super) fn run_compiler_as(
        &self,
        name: Option<&str>,
        mut compiler: Command,
    ) -> Result<Finished> {
        let mut line = self.dependencies.rustc_line(self.lesson)?;
        if let Some(name) = name {
            line.rename(name);
        }
        compiler
            .current_dir(self.scratch)
            .args(&line.args)
            .args(self.dependencies.harness_arguments())
            .envs(&line.env)
            .env_remove(SEED_VARIABLE)
            .args(["--error-format=json", "--diagnostic-width=76"])
            .arg(format!(
                "--remap-path-prefix={}/{ANSWER}={}",
                self.lesson.relative_src(),
                self.lesson.relative_task()
            ));
        let tick = |_: &[u8]| (self.observer)(Event::Compiling(self.lesson));
        let mut output = Collector::new(COMPILER_OUTPUT, &tick);
        let seconds = self.limits.compile_seconds;
        let ending = self.execute(compiler, Role::Compiler, seconds, &mut output)?;
        Ok(output.finish(ending))
    }

    fn answer_read_a_file(&self) -> bool {
        let src = self.lesson.relative_src();
        let own = |path: &str| {
            let below = Path::new(path).strip_prefix(&src);
            below.is_ok_and(|below| below == Path::new(ANSWER) || !below.starts_with("task"))
        };
        // Each file that rustc read has a line of its own, which ends in a colon.
        let rules = fs::read_to_string(self.scratch.join(FILES_READ)).unwrap_or_default();
        rules
            .lines()
            .filter(|line| !line.starts_with('#'))
            .filter_map(|line| line.strip_suffix(':'))
            .any(|path| !own(path))
    }
}
