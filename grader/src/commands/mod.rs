//! One handler for each command. Nothing below this folder reads the arguments.

mod author;
mod check;
mod class;
mod completions;
mod export;
mod mistakes;
mod read;
mod reset;
mod run;
mod solutions;
mod submit;
mod update;
mod verify;

use crate::cli::{Cli, Command, Format, Selection, Solutions};
use crate::course::layout::{COURSE_FILE, MANIFEST};
use crate::course::{Course, Lesson, workspace};
use crate::formats::json;
use crate::grade::SEED_VARIABLE;
use crate::terminal::{self, Spelling};
use anyhow::{Context, Result, ensure};
use serde::Serialize;
use std::env;
use std::io::{self, IsTerminal};

/// Says whether all went well. Only `check`, `run`, `verify` and `class` can say no.
pub fn run(cli: Cli) -> Result<bool> {
    ensure!(
        matches!(cli.format, Format::Text | Format::Json)
            || matches!(cli.command, Some(Command::Check(_))),
        "only `check` prints that format. Use `--format text` or `--format json`."
    );
    let app = &App {
        format: cli.format,
        spelling: Spelling { course: cli.course },
    };
    match cli.command {
        None if app.is_interactive() => check::watch(app, &[]),
        None => check::overview(app),
        Some(command) => match command {
            Command::Check(args) => return check::check(app, &args),
            Command::Run(args) => return run::run(app, &args),
            Command::Class(args) => return class::class(app, args),
            Command::Verify(args) => return verify::verify(app, &args),
            Command::Watch(lesson) => check::watch(app, lesson.name.as_slice()),
            Command::Status { all } => check::status(app, all),
            Command::Show(lesson) => read::show(app, lesson.name.as_slice()),
            Command::Hint(lesson) => read::hint(app, lesson.name.as_slice()),
            Command::Mistakes(lesson) => mistakes::mistakes(app, lesson.name.as_slice()),
            Command::Reset(args) if args.list => reset::list(app, args.lesson.name.as_slice()),
            Command::Reset(args) => reset::reset(app, &args),
            Command::Solutions(Solutions::Show { lessons, yes }) => {
                solutions::show(app, &lessons.names, yes)
            }
            Command::Solutions(Solutions::Apply(lessons)) => solutions::apply(app, &lessons.names),
            Command::Solutions(Solutions::Restore(lessons)) => {
                solutions::restore(app, &lessons.names)
            }
            Command::Submit { selection, out } => submit::submit(app, &selection, &out),
            Command::Update { handout } => update::update(app, &handout),
            Command::Init {
                folder,
                empty: true,
            } => export::init_empty(app, &folder),
            Command::Init { folder, .. } => export::init(app, &folder),
            Command::Export(args) if args.gradescope => export::autograder(app, &args),
            Command::Export(args) => export::export(app, &args),
            Command::GradescopeResults { report } => class::gradescope_results(&report),
            Command::New(args) => author::new(app, args),
            Command::Tidy { lessons, from_task } => author::tidy(app, &lessons.names, from_task),
            Command::Book { out } => author::book(app, out.as_deref()),
            Command::Completions { shell } => completions::completions(app, shell),
        },
    }
    .map(|()| true)
}

/// The options that every command takes.
struct App {
    format: Format,
    spelling: Spelling,
}

impl App {
    fn course(&self) -> Result<Course> {
        let course = Course::open(self.spelling.course.as_deref())?;
        // If the manifest cannot be mended, the commands that need it say what is wrong.
        if workspace::may_lack_a_lesson(&course) && workspace::mend(&course).unwrap_or(false) {
            eprintln!("The members in {MANIFEST} now follow {COURSE_FILE}.");
        }
        Ok(course)
    }

    fn spell(&self, command: &str) -> String {
        self.spelling.spell(command)
    }

    fn is_interactive(&self) -> bool {
        self.format == Format::Text && io::stdin().is_terminal() && io::stdout().is_terminal()
    }

    /// Prints a command's result in the format asked for.
    fn print(&self, text: &str, document: impl Serialize) -> Result<()> {
        match self.format {
            Format::Text => terminal::print(text),
            _ => terminal::print(&json::line(document)),
        }
    }
}

/// Sections and lessons add up, and with neither it is the whole course.
fn selected<'a>(course: &'a Course, selection: &Selection) -> Result<Vec<&'a Lesson>> {
    let mut names = selection.lessons.clone();
    if !selection.sections.ids.is_empty() {
        let lessons = course.in_sections(&selection.sections.ids)?;
        names.extend(lessons.iter().map(|lesson| lesson.id.clone()));
    }
    course.select(&names)
}

/// The seed from `--seed`, or else from the environment.
fn seed(option: Option<u64>) -> Result<Option<u64>> {
    match env::var_os(SEED_VARIABLE) {
        Some(seed) if option.is_none() && !seed.is_empty() => {
            let number = seed.to_string_lossy().parse().ok();
            number.map(Some).with_context(|| {
                format!("{SEED_VARIABLE} is {seed:?}. Set it to a whole number from 0 to {}, or unset it.", u64::MAX)
            })
        }
        _ => Ok(option),
    }
}
