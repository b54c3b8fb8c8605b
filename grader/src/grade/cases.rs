//! Runs the cases of a compiled lesson, and demands that each one proves its pass.

use super::compile::PROGRAM;
use super::process::{Collector, Ending, Finished, Listener, Overrun};
use super::transcript::{Entry, Outcome, Transcript};
use super::verdict::{Case, Status, Verdict};
use super::{Author, Event, LessonGrader, Role, SEED_VARIABLE};
use crate::course::runners::SET_UP_FAULT;
use crate::{files, text};
use anyhow::{Context, Result, bail, ensure};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Tells the cases which runner to use.
const RUNNER_VARIABLE: &str = "GRADER_RUNNER";
/// After this many cases have hung or crashed, the rest are not tried.
const MOST_EARLY_ENDINGS: usize = 4;
/// After a timeout, the remaining cases get this part of the time limit.
const TIME_AFTER_A_TIMEOUT: u64 = 5;

impl LessonGrader<'_> {
    /// Runs the answer that was last compiled, on every case or `only` the one of that name.
    pub fn run_cases(&self, seed: Option<u64>, only: Option<&str>) -> Result<Verdict> {
        let mut paths = self.list_cases()?;
        paths.retain(|path| only.is_none_or(|name| case_name(path) == name));
        self.run_these(&paths, seed)
    }

    /// The tests' paths, in the order in which they run.
    pub(super) fn list_cases(&self) -> Result<Vec<String>> {
        let listing = self.run_program(&["--list", "--format=terse"])?;
        ensure!(
            listing.succeeded(),
            "cannot list the cases of lesson `{}`. Run `cargo clean`, then try again.\n{}",
            self.lesson.id,
            text::ends(&listing.output)
        );
        let tests = listing.output.lines();
        let tests = tests.filter_map(|line| line.strip_suffix(": test"));
        let paths = tests.filter(|path| path.starts_with("grader::"));
        let paths: Vec<_> = paths.map(String::from).collect();
        ensure!(
            !paths.is_empty(),
            "lesson `{}` has no cases, so nothing can pass it. Bring back {} from a fresh copy of the course.",
            self.lesson.id,
            files::shown(&self.lesson.src())
        );
        Ok(paths)
    }

    /// Gives a case for each path, in the same order. If one hangs or ends the program, the program
    /// is started again for the rest.
    pub(super) fn run_these(&self, paths: &[String], seed: Option<u64>) -> Result<Verdict> {
        let mut verdict = Verdict::without_cases(Status::Failed, "");
        let not_run = |path: &String| Case::not_run(case_name(path));
        verdict.cases = paths.iter().map(not_run).collect();
        let mut seconds = self.limits.test_seconds;
        for _ in 0..MOST_EARLY_ENDINGS {
            let (waiting, cases): (Vec<_>, Vec<_>) = (paths.iter().map(String::as_str))
                .zip(&mut verdict.cases)
                .filter(|(_, case)| !case.ran)
                .unzip();
            if waiting.is_empty() {
                break;
            }
            let (ending, transcript) = self.run_once(&waiting, seed, seconds)?;
            for (entry, case) in transcript.entries.iter().zip(cases) {
                case.message = match &entry.outcome {
                    Outcome::NotBegun => continue,
                    Outcome::Passed => String::new(),
                    Outcome::Failed(message) => message.clone(),
                    Outcome::Unfinished => {
                        self.blame_the_runner(ending, entry)?;
                        let (status, why) = self.why_it_stopped(ending, entry);
                        if verdict.message.is_empty() {
                            (verdict.status, verdict.message) = (status, why.clone());
                        }
                        why
                    }
                };
                (case.ran, case.passed) = (true, matches!(entry.outcome, Outcome::Passed));
                case.time = entry.time;
                if !case.passed {
                    case.output = entry.own_output();
                }
                verdict.remark = verdict.remark.or_else(|| entry.remark());
            }
            if let Ending::OutOfTime(_) = ending {
                seconds = self.limits.test_seconds.div_ceil(TIME_AFTER_A_TIMEOUT);
            }
        }
        Ok(verdict.settled())
    }

    fn run_once<'p>(
        &self,
        paths: &[&'p str],
        seed: Option<u64>,
        seconds: u64,
    ) -> Result<(Ending, Transcript<'p>)> {
        let folder = self.folder_to_run_in()?;
        let mut program = self.program(&folder);
        program
            .args(["--test-threads=1", "--nocapture", "--color=never"])
            .args(["--include-ignored", "--exact"])
            .args(paths)
            .envs(seed.map(|seed| (SEED_VARIABLE, seed.to_string())));
        let mut run = CasesRun {
            grader: self,
            transcript: Transcript::new(paths, self.kept_output())?,
            folder: &folder,
        };
        let ending = self.execute(program, Role::Cases, seconds, &mut run)?;
        let mut transcript = run.transcript;
        transcript.end_piece();
        let has_begun = |entry: &Entry| !matches!(entry.outcome, Outcome::NotBegun);
        ensure!(
            transcript.entries.iter().any(has_begun),
            "the case `{}` of lesson `{}` did not start. A case needs a plain `#[test]` or `#[rstest]`.\n{}",
            paths[0],
            self.lesson.id,
            text::printable(&text::ends(&transcript.outside.text()))
        );
        Ok((ending, transcript))
    }

    /// Runs what was last compiled, for what it prints.
    pub(super) fn run_program(&self, args: &[&str]) -> Result<Finished> {
        let mut program = self.program(&self.folder_to_run_in()?);
        program.args(args);
        let tick = |_: &[u8]| (self.observer)(Event::Running(self.lesson));
        let mut output = Collector::new(self.kept_output(), &tick);
        let ending = self.execute(program, Role::Cases, self.limits.test_seconds, &mut output)?;
        Ok(output.finish(ending))
    }

    fn program(&self, folder: &Path) -> Command {
        let mut program = Command::new(folder.join(PROGRAM));
        program
            .current_dir(folder)
            .envs([self.dependencies.library_path()])
            .envs([("GRADER", "1"), ("RUST_BACKTRACE", "0"), ("NO_COLOR", "1")])
            .env_remove(SEED_VARIABLE)
            .env_remove(RUNNER_VARIABLE)
            .envs(
                self.dependencies
                    .runner
                    .iter()
                    .map(|name| (RUNNER_VARIABLE, name)),
            );
        program
    }

    /// A confined answer gets a new folder for each run, so it sees no source of a private case.
    fn folder_to_run_in(&self) -> Result<PathBuf> {
        let Author::Student(Some(_)) = self.author else {
            return Ok(self.scratch.to_owned());
        };
        let mut folders = (1..).map(|number| self.scratch.join(format!("run-{number}")));
        let folder = folders.find(|folder| !folder.exists());
        let folder = folder.expect("the numbers do not end");
        files::create_folder(&folder)?;
        fs::hard_link(self.scratch.join(PROGRAM), folder.join(PROGRAM))
            .with_context(|| files::cannot("write", &folder))?;
        Ok(folder)
    }

    fn kept_output(&self) -> usize {
        (self.limits.output_kib << 10) as usize
    }

    /// A runner that fails, refuses or hangs gives no verdict.
    fn blame_the_runner(&self, ending: Ending, entry: &Entry) -> Result<()> {
        let Some(runner) = &self.dependencies.runner else {
            return Ok(());
        };
        let printed = entry.printed();
        let why = match ending {
            Ending::Exited(exit) if exit.code() != Some(SET_UP_FAULT) => return Ok(()),
            Ending::Exited(_) => printed
                .split_once("error: ")
                .map_or(&*printed, |(_, why)| why),
            Ending::OutOfTime(_) => "The runner did not finish in time.",
            Ending::OutOfMemory => "The runner ran out of memory.",
        };
        let (id, case) = (&self.lesson.id, case_name(entry.path));
        bail!(
            "the case `{case}` of lesson `{id}` has no verdict on `{runner}`.\n{}",
            why.trim_end()
        )
    }

    fn why_it_stopped(&self, ending: Ending, entry: &Entry) -> (Status, String) {
        let printed = entry.printed();
        let out_of_memory = (
            Status::Crashed,
            format!(
                "The answer asked for more than {} MiB of memory. Look for a collection\nthat never stops growing.",
                self.limits.memory_mib
            ),
        );
        match ending {
            Ending::OutOfTime(Overrun::Computing(limit)) => (
                Status::Timeout,
                format!(
                    "The cases were still running after {} s of processor time. Look for a loop\nthat never ends, or for work that grows much faster than the input.",
                    limit.as_secs()
                ),
            ),
            Ending::OutOfTime(Overrun::Waiting(limit)) => (
                Status::Timeout,
                format!(
                    "The cases were still waiting after {} s. Look for a sleep, or for a lock\nthat is taken twice.",
                    limit.as_secs()
                ),
            ),
            Ending::OutOfMemory => out_of_memory,
            _ if printed.contains("memory allocation of") => out_of_memory,
            _ if printed.contains("has overflowed its stack") => (
                Status::Crashed,
                "The stack overflowed. Look for a function that calls itself without end,\nor for a very large array.".into(),
            ),
            Ending::Exited(exit) => (
                Status::Crashed,
                format!(
                    "The program ended before its cases were done ({}).\nAn answer must return its result, and not call `exit` or `abort`.",
                    exit.to_string().replace("exit code", "exit status") // Windows's word for it.
                ),
            ),
        }
    }
}

struct CasesRun<'a, 'p> {
    grader: &'a LessonGrader<'a>,
    transcript: Transcript<'p>,
    folder: &'a Path,
}

impl Listener for CasesRun<'_, '_> {
    fn input(&mut self) -> Result<String> {
        // The program holds the private inputs, and no answer runs until it has its tokens. If it
        // were deleted and not moved, it could still be read as /proc/self/exe.
        if self.folder != self.grader.scratch {
            let out_of_reach = self.folder.with_extension("exe");
            files::rename(&self.folder.join(PROGRAM), &out_of_reach)?;
        }
        Ok(self.transcript.tokens())
    }

    fn printed(&mut self, bytes: &[u8]) {
        if self.grader.dependencies.runner.is_some() {
            // Such as that the runner is being fetched, which would otherwise look like a hang.
            let said = String::from_utf8_lossy(bytes);
            for note in said
                .split(['\n', '\0'])
                .filter(|line| line.starts_with("note: "))
            {
                eprintln!("\r{}", text::printable(note));
            }
        }
        self.transcript.push(bytes);
    }

    fn tick(&self) -> Result<()> {
        (self.grader.observer)(Event::Running(self.grader.lesson))
    }
}

/// The last part of a test's path, without the number that rstest puts before it.
pub(super) fn case_name(path: &str) -> String {
    let last = path.rsplit("::").next().unwrap_or(path);
    match last
        .strip_prefix("case_")
        .and_then(|rest| rest.split_once('_'))
    {
        Some((number, name)) if number.parse::<u32>().is_ok() => text::printable(name),
        _ => text::printable(last),
    }
}
