//! The command line. A new command gets a function in `grammar`, an `Action`, and an arm in `action`.

pub mod grammar;

use crate::grade::SEED_VARIABLE;
use crate::instructor::class;
use anyhow::{Context, Result};
use clap::ArgMatches;
use clap_complete::Shell;
use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

pub struct Args {
    pub course: Option<PathBuf>,
    pub format: Format,
    /// Set when `check` reports in another program's format.
    pub reader: Option<ReportFormat>,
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
pub enum ReportFormat {
    Junit,
    Gradescope,
}

#[derive(Clone)]
pub enum Action {
    Overview,
    Watch,
    Check {
        all: bool,
    },
    Status {
        all: bool,
    },
    Show,
    Hint,
    Reset(Reset),
    ListVersions,
    ShowSolutions {
        ask: bool,
    },
    ApplySolutions,
    RestoreAnswers,
    Verify {
        seeds: u64,
    },
    Book {
        out: Option<PathBuf>,
    },
    Export {
        folder: PathBuf,
        sections: Vec<String>,
        solutions: bool,
    },
    Autograder {
        zip: PathBuf,
        sections: Vec<String>,
        sandbox: bool,
    },
    GradescopeResults(PathBuf),
    Update(PathBuf),
    Init(PathBuf),
    New(crate::instructor::new::Request),
    Class(class::Options),
    Completions(Shell),
}

/// What `reset` puts in a task.rs.
#[derive(Clone, Copy)]
pub enum Reset {
    Starter,
    Undo,
    Version(u64),
}

pub fn parse() -> Result<Args> {
    let matches = grammar::grader().get_matches();
    let (mut words, mut given) = (Vec::new(), &matches);
    while let Some((word, inner)) = given.subcommand() {
        words.push(word);
        given = inner;
    }
    let (format, reader) = match given.get_one::<String>("format").map(String::as_str) {
        Some("json") => (Format::Json, None),
        Some("junit") => (Format::Json, Some(ReportFormat::Junit)),
        Some("gradescope") => (Format::Json, Some(ReportFormat::Gradescope)),
        _ => (Format::Text, None),
    };
    anyhow::ensure!(
        reader.is_none() || words == ["check"],
        "only `check` prints that format. Use `--format text` or `--format json`."
    );
    let interactive =
        matches!(format, Format::Text) && io::stdin().is_terminal() && io::stdout().is_terminal();
    let lessons = given.try_get_many("lessons").ok().flatten();
    Ok(Args {
        course: given.get_one("course").cloned(),
        format,
        reader,
        seed: match given.try_get_one("seed") {
            Ok(Some(&seed)) => Some(seed),
            _ => seed_from_environment()?,
        },
        lessons: lessons.into_iter().flatten().cloned().collect(),
        action: action(&words, given, interactive),
    })
}

fn action(words: &[&str], given: &ArgMatches, interactive: bool) -> Action {
    let flag = |name| given.get_flag(name);
    let folder = || PathBuf::clone(given.get_one("folder").expect("it is required"));
    let sections = || Vec::from_iter(given.get_many("section").into_iter().flatten().cloned());
    match words {
        [] if interactive => Action::Watch,
        [] => Action::Overview,
        ["watch"] => Action::Watch,
        ["check"] => Action::Check { all: flag("all") },
        ["status"] => Action::Status { all: flag("all") },
        ["show"] => Action::Show,
        ["hint"] => Action::Hint,
        ["reset"] if flag("list") => Action::ListVersions,
        ["reset"] => Action::Reset(match given.get_one("to") {
            Some(&number) => Reset::Version(number),
            None if flag("undo") => Reset::Undo,
            None => Reset::Starter,
        }),
        ["solutions", "show"] => Action::ShowSolutions {
            ask: interactive && !flag("yes"),
        },
        ["solutions", "apply"] => Action::ApplySolutions,
        ["solutions", "restore"] => Action::RestoreAnswers,
        ["verify"] => Action::Verify {
            seeds: given.get_one("seeds").copied().unwrap_or(0),
        },
        ["new"] => Action::New(crate::instructor::new::Request {
            place: given.get_one("place").cloned().expect("it is required"),
            title: given.get_one("title").cloned(),
            section_title: given.get_one("section-title").cloned(),
            points: *given.get_one("points").expect("it has a default"),
        }),
        ["class"] => Action::Class(class::Options {
            submissions: given
                .get_one("submissions")
                .cloned()
                .expect("it is required"),
            out: given.get_one("out").cloned().expect("it is required"),
            sections: sections(),
            sandbox: !flag("no-sandbox"),
        }),
        ["book"] => Action::Book {
            out: given.get_one("out").cloned(),
        },
        ["export"] if flag("gradescope") => Action::Autograder {
            zip: folder(),
            sections: sections(),
            sandbox: !flag("no-sandbox"),
        },
        ["gradescope-results"] => Action::GradescopeResults(folder()),
        ["export"] => Action::Export {
            folder: folder(),
            sections: sections(),
            solutions: flag("with-solutions"),
        },
        ["update"] => Action::Update(folder()),
        ["init"] => Action::Init(folder()),
        ["completions"] => Action::Completions(*given.get_one("shell").expect("it is required")),
        _ => unreachable!("the grammar has no other command"),
    }
}

fn program() -> &'static str {
    let under_cargo = env::var("CARGO_PKG_NAME").is_ok_and(|name| name == env!("CARGO_PKG_NAME"));
    if under_cargo {
        "cargo run --"
    } else {
        "grader"
    }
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
        let program = program();
        match &self.course {
            Some(folder) => {
                let folder = folder.to_string_lossy().replace('\'', r"'\''");
                format!("{program} {command} --course '{folder}'")
            }
            None => format!("{program} {command}"),
        }
    }
}
