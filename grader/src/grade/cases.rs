//! Runs the cases of a compiled lesson, and demands that each one reports.

use super::compile::PROGRAM;
use super::process::{Ending, Finished};
use super::verdict::{Case, Status, Verdict};
use super::{LessonGrader, Role, SEED_VARIABLE, transcript};
use crate::{files, text};
use anyhow::{Result, ensure};
use std::fs;
use std::process::Command;

const LIBRARY_PATH: &str = if cfg!(target_os = "macos") {
    "DYLD_LIBRARY_PATH"
} else {
    "LD_LIBRARY_PATH"
};
/// How libtest exits when a case failed.
const SOME_FAILED: i32 = 101;

impl LessonGrader<'_> {
    /// Runs the answer that was last compiled, on every case or `only` the one of that name.
    pub fn run_cases(&self, seed: Option<u64>, only: Option<&str>) -> Result<Verdict> {
        let listing = self.run_program(seed, &["--list", "--format=terse"])?;
        ensure!(
            listing.succeeded(),
            "cannot list the cases of lesson `{}`. Run `cargo clean`, then try again.\n{}",
            self.lesson.id,
            text::tail(&listing.output)
        );
        let tests = listing
            .output
            .lines()
            .filter_map(|line| line.strip_suffix(": test"));
        let mut paths: Vec<_> = tests.filter(|path| path.starts_with("grader::")).collect();
        ensure!(
            !paths.is_empty(),
            "lesson `{}` has no cases, so nothing can pass it. Bring back {} from a fresh copy of the course.",
            self.lesson.id,
            files::shown(&self.lesson.src())
        );

        paths.retain(|path| only.is_none_or(|name| case_name(path) == name));

        // Outcomes come from a file, since the answer can print anything.
        let log = self.scratch.join("outcomes");
        files::write(&log, "")?;
        let flags = [
            "--logfile=outcomes",
            "--test-threads=1",
            "--nocapture",
            "--color=never",
            "--include-ignored",
            "--exact",
        ];
        let run = self.run_program(seed, &[&flags[..], &paths].concat())?;
        Ok(self.judge(&paths, &fs::read_to_string(log).unwrap_or_default(), &run))
    }

    pub(super) fn run_program(&self, seed: Option<u64>, args: &[&str]) -> Result<Finished> {
        let mut program = Command::new(self.scratch.join(PROGRAM));
        program
            .args(args)
            .current_dir(self.scratch)
            .env(LIBRARY_PATH, &self.dependencies.standard_library)
            .envs([("GRADER", "1"), ("RUST_BACKTRACE", "0"), ("NO_COLOR", "1")])
            .env_remove(SEED_VARIABLE)
            .envs(seed.map(|seed| (SEED_VARIABLE, seed.to_string())));
        self.execute(program, Role::Cases)
    }

    fn judge(&self, paths: &[&str], log: &str, run: &Finished) -> Verdict {
        let printed = transcript::split(&run.output, paths);
        let mut cases = Vec::new();
        for (path, printed) in paths.iter().zip(&printed) {
            let ending = format!(" {path}");
            let Some(outcome) = log.lines().find_map(|line| line.strip_suffix(&ending)) else {
                break;
            };
            let passed = outcome == "ok";
            let (message, output) = if passed {
                Default::default()
            } else {
                transcript::failure(printed)
            };
            cases.push(Case {
                name: case_name(path),
                passed,
                ran: true,
                message,
                output,
            });
        }

        let reported = cases.len();
        let all_passed = cases.iter().all(|case| case.passed);
        let proper_exit = if all_passed { 0 } else { SOME_FAILED };
        if reported == paths.len()
            && matches!(run.ending, Ending::Exited(exit) if exit.code() == Some(proper_exit))
        {
            let unwritten = cases
                .iter()
                .any(|case| case.message.starts_with("not yet implemented"));
            let status = match all_passed {
                true => Status::Passed,
                false if unwritten && !cases.iter().any(|case| case.passed) => Status::Todo,
                false => Status::Failed,
            };
            return Verdict {
                status,
                message: String::new(),
                cases,
            };
        }

        let (status, message) = self.why_it_stopped(run);
        for (index, path) in paths.iter().enumerate().skip(reported) {
            let ran = index == reported;
            cases.push(Case {
                name: case_name(path),
                passed: false,
                ran,
                message: if ran {
                    message.clone()
                } else {
                    "The run ended before this case.".into()
                },
                output: transcript::own_output(printed[index]),
            });
        }
        Verdict {
            status,
            message,
            cases,
        }
    }

    fn why_it_stopped(&self, run: &Finished) -> (Status, String) {
        let limits = self.limits;
        let why = match run.ending {
            Ending::OutOfTime => {
                let why = format!(
                    "The cases were still running after {} s. Look for a loop that never ends,\nor for work that grows much faster than the input. If this machine is very\nbusy, try again.",
                    limits.test_seconds
                );
                return (Status::Timeout, why);
            }
            Ending::TooMuchOutput => format!(
                "The answer printed more than {} KiB. Look for printing in a loop, or for\nprinting every element: some cases have a large input.",
                limits.output_kib
            ),
            _ if run.output.contains("memory allocation of") => format!(
                "The answer asked for more than {} MiB of memory. Look for a collection\nthat never stops growing.",
                limits.memory_mib
            ),
            _ if run.output.contains("has overflowed its stack") => {
                "The stack overflowed. Look for a function that calls itself without end,\nor for a very large array.".into()
            }
            Ending::Exited(exit) => format!(
                "The program ended before its cases were done ({exit}).\nAn answer must return its result, and not call `exit` or `abort`."
            ),
        };
        (Status::Crashed, why)
    }
}

/// The last part of a test's path, without the number that rstest puts before it.
fn case_name(path: &str) -> String {
    let last = path.rsplit("::").next().unwrap_or(path);
    match last
        .strip_prefix("case_")
        .and_then(|rest| rest.split_once('_'))
    {
        Some((number, name)) if number.parse::<u32>().is_ok() => text::printable(name),
        _ => text::printable(last),
    }
}
