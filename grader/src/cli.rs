//! The command line. A new command gets a variant here, and a handler in `commands`.

use crate::course::LARGEST_NUMBER;
use crate::course::runners::LOCAL;
use crate::terminal::Spelling;
use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use std::ffi::OsString;
use std::path::PathBuf;

/// Grades your answers. With no command it watches on a terminal, and elsewhere shows the next step.
#[derive(Parser)]
#[command(version, after_help = examples("
                  # Start, or carry on
    show          # Read the lesson that you are on
    hint          # Get one more hint for it
    check mean    # Grade one lesson
    reset --help  # See the examples of a command"))]
pub struct Cli {
    /// The folder that holds course.yaml
    #[arg(long, global = true, value_name = "DIR")]
    pub course: Option<PathBuf>,
    /// How to print the result; only `check` takes junit and gradescope
    #[arg(long, global = true, default_value = "text")]
    pub format: Format,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Text,
    Json,
    Junit,
    Gradescope,
}

#[derive(Subcommand)]
pub enum Command {
    /// Grade on every save
    #[command(after_help = examples("
        watch       # Carry on from the first unsolved lesson
        watch mean  # Start at another"))]
    Watch(OneLesson),
    /// Grade lessons in order, or the named ones
    #[command(after_help = examples("
        check                      # Stop at the first unsolved lesson
        check min max              # Grade these two
        check mean --seed 7        # Try other generated cases
        check mean --runner prism  # Judge by what a real runner gives
        check --all --format json  # Report to a program
        check --format junit       # Report every lesson to CI"))]
    Check(Check),
    /// Run a lesson's example with your answer
    #[command(after_help = examples("
        run mean                                 # On this machine
        run mean --runner prism                  # On a real runner
        run sensor-report --release -- data.csv  # Optimised, with an argument"))]
    Run(Run),
    /// Show progress without grading anything
    #[command(after_help = examples("
        status        # A line for each section
        status --all  # A line for each lesson"))]
    Status {
        /// List every lesson
        #[arg(long)]
        all: bool,
    },
    /// Read a lesson
    #[command(after_help = examples("
        show              # The first unsolved lesson
        show mean | less  # Another, a page at a time"))]
    Show(OneLesson),
    /// Show the hints so far, and one more
    #[command(after_help = examples("
        hint       # For the first unsolved lesson
        hint mean  # For another"))]
    Hint(OneLesson),
    /// After a pass, see the mistakes that others make
    #[command(after_help = examples("
        mistakes       # In the last lesson that has passed
        mistakes mean  # In another"))]
    Mistakes(OneLesson),
    /// Start a lesson again, keeping your answer
    #[command(after_help = examples("
        reset mean         # Start this lesson again
        reset --undo       # Take back the last reset or undo
        reset --list       # See every kept version
        reset mean --to 2  # Bring one of them back"))]
    Reset(Reset),
    /// Write the course that this grader was built with
    #[command(after_help = examples("
        init katas         # Then go to that folder to start
        init mine --empty  # Start a course of your own"))]
    Init {
        /// A new or empty folder
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// Write no lessons, only what a course of your own needs
        #[arg(long)]
        empty: bool,
    },
    /// Pack your answers as one file to upload
    #[command(after_help = examples("
        submit --out answers.zip                 # Every lesson
        submit --section keys --out answers.zip  # One section
        submit --lesson mean --out answers.zip   # One lesson"))]
    Submit {
        #[command(flatten)]
        selection: Selection,
        /// The file to write
        #[arg(long, value_name = "FILE.zip")]
        out: PathBuf,
    },
    /// Update your copy from a newer handout, keeping your answers
    #[command(after_help = examples("update ../week-2  # Run this in your own copy"))]
    Update {
        /// The folder of the newer handout
        handout: PathBuf,
    },
    /// Write a copy of the course to hand out
    #[command(after_help = examples("
        export ../handout                 # The whole course, with starters only
        export ../week-2 --section keys   # One section
        export ../staff --with-solutions  # For a colleague
        export ../grade.zip --gradescope  # An autograder"))]
    Export(Export),
    /// Add a working lesson to the course
    #[command(after_help = examples("
        new aggregation/frost        # Add it at the end of a section
        new extras/frost --points 5  # Start a section with it"))]
    New(New),
    /// Make the lessons' folders, links and stubs agree with course.yaml and the starters
    #[command(after_help = examples("
        tidy                    # After you edit course.yaml or a starter
        tidy frost --from-task  # After you edit the stub in task.rs"))]
    Tidy {
        #[command(flatten)]
        lessons: Lessons,
        /// Make each named lesson's task.rs its starter
        #[arg(long, requires = "names")]
        from_task: bool,
    },
    /// Grade every student's answers, in a sandbox
    #[command(after_help = examples("
        class ../sent --out ../marks                       # The whole course
        class ../sent.zip --out ../marks --section keys    # One section
        class ../sent.zip --out ../marks --roster all.csv  # For Canvas or Moodle"))]
    Class(Class),
    /// Turn a student's report into Gradescope's, as the last step of an autograder
    #[command(hide = true)]
    GradescopeResults {
        /// A JSON file that `class` wrote
        report: PathBuf,
    },
    /// Read the solutions, or swap them in and out
    #[command(subcommand, after_help = examples("
        solutions show     # Read the first unsolved lesson's
        solutions apply    # Swap them all in
        solutions restore  # Swap them all out"))]
    Solutions(Solutions),
    /// Check the course's starters, solutions and known mistakes
    #[command(after_help = examples("
        verify                  # Check the whole course
        verify mean --seeds 50  # Look for a lucky pass"))]
    Verify(Verify),
    /// Make a searchable site of the lessons, with mdBook
    #[command(after_help = examples("
        book             # Build it in the target folder
        book --out site  # Build it in a folder to publish"))]
    Book {
        /// Where to put the site
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
    },
    /// Print a script that completes commands and lessons
    #[command(after_help = examples("completions bash > ~/.grader.bash  # Then source it in ~/.bashrc"))]
    Completions {
        /// The shell that will read it
        shell: clap_complete::Shell,
    },
}

#[derive(Subcommand)]
pub enum Solutions {
    /// Print solutions
    #[command(after_help = examples("solutions show  # Read the first unsolved lesson's"))]
    Show {
        #[command(flatten)]
        lessons: Lessons,
        /// Do not ask before spoiling an unsolved lesson
        #[arg(long)]
        yes: bool,
    },
    /// Put solutions in place of your answers, which are kept
    #[command(after_help = examples("solutions apply  # Swap them all in"))]
    Apply(Lessons),
    /// Bring your answers back
    #[command(after_help = examples("solutions restore  # Swap them all out"))]
    Restore(Lessons),
}

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    pub lessons: Lessons,
    /// Grade every lesson
    #[arg(long, conflicts_with = "names")]
    pub all: bool,
    /// Seed the generated cases, as GRADER_SEED does
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Run the fixed cases on prism, flink, or the job service at HOST:PORT
    #[arg(long, value_name = "NAME", default_value = LOCAL)]
    pub runner: String,
}

#[derive(Args)]
pub struct Run {
    #[command(flatten)]
    pub lesson: OneLesson,
    /// Run on prism, flink, or the job service at HOST:PORT
    #[arg(long, value_name = "NAME", default_value = LOCAL)]
    pub runner: String,
    /// Optimise the example, which takes longer to build
    #[arg(long)]
    pub release: bool,
    /// Arguments for the example
    #[arg(last = true, value_name = "ARGUMENT")]
    pub arguments: Vec<OsString>,
}

#[derive(Args)]
pub struct Reset {
    #[command(flatten)]
    pub lesson: OneLesson,
    /// Bring back what the last reset or undo replaced
    #[arg(long)]
    pub undo: bool,
    /// List the kept versions
    #[arg(long, conflicts_with_all = ["undo", "to"])]
    pub list: bool,
    /// Bring back the lesson's version N
    #[arg(long, value_name = "N", requires = "name")]
    pub to: Option<u64>,
}

#[derive(Args)]
pub struct Export {
    /// A new or empty folder
    #[arg(value_name = "DIR")]
    pub folder: PathBuf,
    #[command(flatten)]
    pub sections: Sections,
    /// Add solutions and known mistakes
    #[arg(long)]
    pub with_solutions: bool,
    /// Write an autograder: DIR names a new zip file
    #[arg(long, conflicts_with = "with_solutions")]
    pub gradescope: bool,
    /// Use this seed in place of the secret one that is drawn and kept
    #[arg(long, value_name = "N", requires = "gradescope")]
    pub seed: Option<u64>,
    /// Let the autograder run answers with all its rights
    #[arg(long, requires = "gradescope")]
    pub no_sandbox: bool,
}

#[derive(Args)]
pub struct New {
    /// The ids of the section and the lesson
    #[arg(value_name = "SECTION/ID")]
    pub place: String,
    /// The lesson's title, if not its id
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,
    /// The title of a new section
    #[arg(long, value_name = "TEXT")]
    pub section_title: Option<String>,
    /// What the lesson is worth
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u64).range(..=LARGEST_NUMBER))]
    pub points: u64,
}

#[derive(Args)]
pub struct Class {
    /// A platform's download, zipped or not, or a folder or zip for each student
    #[arg(value_name = "PATH")]
    pub submissions: PathBuf,
    /// Where to put the reports
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
    #[command(flatten)]
    pub selection: Selection,
    /// A gradebook that Canvas or Moodle exported, to be filled in for import
    #[arg(long, value_name = "FILE")]
    pub roster: Option<PathBuf>,
    /// The roster's assignment that gets the marks, or the name of a new one
    #[arg(long, value_name = "TITLE", requires = "roster")]
    pub column: Option<String>,
    /// Use this seed in place of the secret one that is drawn and kept
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Run the answers with all your rights
    #[arg(long)]
    pub no_sandbox: bool,
}

#[derive(Args)]
pub struct Verify {
    #[command(flatten)]
    pub lessons: Lessons,
    /// Also run each file under seeds 1 to N
    #[arg(long, value_name = "N")]
    pub seeds: Option<u64>,
}

/// The name of every value that is a lesson, by which `completions` finds them.
pub const LESSON: &str = "LESSON";

#[derive(Args)]
pub struct OneLesson {
    /// A lesson's id, package name or path
    #[arg(value_name = LESSON)]
    pub name: Option<String>,
}

#[derive(Args)]
pub struct Lessons {
    /// A lesson's id, package name or path
    #[arg(value_name = LESSON)]
    pub names: Vec<String>,
}

#[derive(Args)]
pub struct Sections {
    /// Only this section; give it again for more
    #[arg(long = "section", value_name = "ID", value_delimiter = ',')]
    pub ids: Vec<String>,
}

#[derive(Args)]
pub struct Selection {
    #[command(flatten)]
    pub sections: Sections,
    /// Only this lesson; give it again for more
    #[arg(long = "lesson", value_name = LESSON, value_delimiter = ',')]
    pub lessons: Vec<String>,
}

/// Puts the program's name, as this user types it, before each line.
fn examples(lines: &str) -> String {
    let lines = lines.trim_start_matches('\n').lines();
    let indents = lines
        .clone()
        .map(|line| line.len() - line.trim_start().len());
    let indent = indents.min().unwrap_or(0);
    lines.fold("Examples:".into(), |all, line| {
        format!("{all}\n  {} {}", Spelling::program(), &line[indent..])
    })
}

#[cfg(test)]
mod tests {
    use super::Cli;
    use clap::{CommandFactory, Parser};

    #[test]
    fn options_that_contradict_each_other_are_refused() {
        Cli::command().debug_assert();
        let parses =
            |line: &str| Cli::try_parse_from(["grader"].into_iter().chain(line.split(' '))).is_ok();
        assert!(
            [
                "--format json check a b",
                "reset a --to 2",
                "export x --section a,b"
            ]
            .into_iter()
            .all(parses)
        );
        for line in [
            "check a --all",
            "reset --to 2",
            "reset --list --undo",
            "export x --no-sandbox",
            "export x --seed 5",
            "tidy --from-task",
        ] {
            assert!(!parses(line), "{line}");
        }
    }
}
