//! The command line.

use crate::grade::SEED_VARIABLE;
use anyhow::{Context, Result};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

pub struct Args {
    pub course: Option<PathBuf>,
    pub format: Format,
    pub seed: Option<u64>,
    pub lessons: Vec<String>,
    pub action: Action,
}

#[derive(Clone, Copy)]
pub enum Format {
    Text,
    Json,
}

#[derive(Clone, Copy)]
pub enum Action {
    Overview,
    Watch,
    Check { all: bool },
    Status,
    ShowSolutions,
    ApplySolutions,
    RestoreAnswers,
    Verify { seeds: u64 },
}

fn option(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value).help(help)
}

fn with_lessons(name: &'static str, about: &'static str) -> Command {
    let lessons = Arg::new("lessons").value_name("LESSON").num_args(1..);
    Command::new(name)
        .about(about)
        .arg(lessons.help("A lesson's id, package name or path"))
}

fn command() -> Command {
    let all = Arg::new("all")
        .long("all")
        .action(ArgAction::SetTrue)
        .conflicts_with("lessons");
    let check = with_lessons(
        "check",
        "Grade the named lessons, or each in turn up to the first unsolved one",
    )
    .arg(all.help("Grade every lesson"))
    .arg(
        option("seed", "N", "Seed the generated cases, as GRADER_SEED does")
            .value_parser(value_parser!(u64)),
    );
    let solutions = Command::new("solutions")
        .about("Read the solutions, or swap them in and out")
        .arg_required_else_help(true)
        .subcommand_required(true)
        .subcommand(with_lessons(
            "show",
            "Print solutions (default: the first unsolved lesson's)",
        ))
        .subcommand(with_lessons(
            "apply",
            "Put solutions in place of your answers, which are kept",
        ))
        .subcommand(with_lessons("restore", "Bring your answers back"));
    let verify = with_lessons(
        "verify",
        "Prove the course's starters, solutions and known mistakes",
    )
    .arg(
        option("seeds", "N", "Also run each file under seeds 1 to N")
            .value_parser(value_parser!(u64)),
    );
    Command::new("grader")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Grades your answers. With no command, shows your progress and the next step.")
        .arg(
            option("course", "DIR", "The folder that holds course.yaml")
                .value_parser(value_parser!(PathBuf))
                .global(true),
        )
        .arg(
            option("format", "FORMAT", "How to print the result")
                .value_parser(["text", "json"])
                .global(true),
        )
        .subcommand(with_lessons("watch", "Grade on every save"))
        .subcommand(check)
        .subcommand(Command::new("status").about("Show progress without grading anything"))
        .subcommand(solutions)
        .subcommand(verify)
}

pub fn parse() -> Result<Args> {
    let matches = command().get_matches();
    let (action, given): (_, &ArgMatches) = match matches.subcommand() {
        Some(("check", given)) => (
            Action::Check {
                all: given.get_flag("all"),
            },
            given,
        ),
        Some(("watch", given)) => (Action::Watch, given),
        Some(("status", given)) => (Action::Status, given),
        Some(("verify", given)) => (
            Action::Verify {
                seeds: given.get_one("seeds").copied().unwrap_or(0),
            },
            given,
        ),
        Some(("solutions", solutions)) => match solutions.subcommand() {
            Some(("show", given)) => (Action::ShowSolutions, given),
            Some(("apply", given)) => (Action::ApplySolutions, given),
            Some(("restore", given)) => (Action::RestoreAnswers, given),
            _ => unreachable!("clap demands one of the above"),
        },
        _ if io::stdin().is_terminal()
            && io::stdout().is_terminal()
            && matches
                .get_one::<String>("format")
                .is_none_or(|format| format == "text") =>
        {
            (Action::Watch, &matches)
        }
        _ => (Action::Overview, &matches),
    };
    let lessons = given.try_get_many("lessons").ok().flatten();
    Ok(Args {
        course: given.get_one("course").cloned(),
        format: match given.get_one::<String>("format").map(String::as_str) {
            Some("json") => Format::Json,
            _ => Format::Text,
        },
        seed: match given.try_get_one("seed") {
            Ok(Some(&seed)) => Some(seed),
            _ => seed_from_environment()?,
        },
        lessons: lessons.into_iter().flatten().cloned().collect(),
        action,
    })
}

fn seed_from_environment() -> Result<Option<u64>> {
    let Some(seed) = env::var_os(SEED_VARIABLE).filter(|seed| !seed.is_empty()) else {
        return Ok(None);
    };
    let number = seed.to_string_lossy().parse().ok();
    number.map(Some).with_context(|| {
        format!(
            "{SEED_VARIABLE} is {seed:?}. Set it to a whole number from 0 to {}, or unset it.",
            u64::MAX
        )
    })
}

impl Args {
    /// A grader command, spelled as this user can type it.
    pub fn spell(&self, command: &str) -> String {
        let under_cargo =
            env::var("CARGO_PKG_NAME").is_ok_and(|name| name == env!("CARGO_PKG_NAME"));
        let program = if under_cargo {
            "cargo run --"
        } else {
            "grader"
        };
        match &self.course {
            Some(folder) => {
                let folder = folder.to_string_lossy().replace('\'', r"'\''");
                format!("{program} {command} --course '{folder}'")
            }
            None => format!("{program} {command}"),
        }
    }
}
