//! The commands and options that the grader takes, with their help.

use super::program;
use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, ArgAction, Command, value_parser};
use clap_complete::Shell;
use std::path::PathBuf;

pub fn grader() -> Command {
    let course = option("course", "DIR", "The folder that holds course.yaml");
    command(
        "grader",
        "Grades your answers.\nWith no command it watches on a terminal, and elsewhere shows the next step.",
        &[
            ("", "Start, or carry on"),
            ("show", "Read the lesson that you are on"),
            ("hint", "Get one more hint for it"),
            ("check mean", "Grade one lesson"),
            ("reset --help", "See the examples of a command"),
        ],
    )
    .version(env!("CARGO_PKG_VERSION"))
    .arg(course.value_parser(value_parser!(PathBuf)).global(true))
    .arg(format(false).global(true))
    .subcommands([watch(), check(), status(), show(), hint(), reset()])
    .subcommands([init(), update(), export(), new(), class()])
    .subcommand(gradescope_results())
    .subcommands([solutions(), verify(), book(), completions()])
}

/// Lets a shell complete `ids` wherever a lesson is named.
pub fn offering_lessons(command: Command, ids: &[&'static str]) -> Command {
    command
        .mut_args(|arg| match arg.get_id().as_str() {
            "lessons" => arg.value_parser(PossibleValuesParser::new(ids.iter().copied())),
            _ => arg,
        })
        .mut_subcommands(|inner| offering_lessons(inner, ids))
}

fn watch() -> Command {
    let examples = [
        ("watch", "Carry on from the first unsolved lesson"),
        ("watch mean", "Start at another"),
    ];
    command("watch", "Grade on every save", &examples).arg(lesson())
}

fn check() -> Command {
    let examples = [
        ("check", "Stop at the first unsolved lesson"),
        ("check min max", "Grade these two"),
        ("check mean --seed 7", "Try other generated cases"),
        ("check --all --format json", "Report to a program"),
        ("check --format junit", "Report every lesson to CI"),
    ];
    command(
        "check",
        "Grade lessons in order, or the named ones",
        &examples,
    )
    .arg(lessons())
    .arg(flag("all", "Grade every lesson").conflicts_with("lessons"))
    .arg(format(true))
    .arg(seed())
}

fn status() -> Command {
    let examples = [
        ("status", "A line for each section"),
        ("status --all", "A line for each lesson"),
    ];
    command(
        "status",
        "Show progress without grading anything",
        &examples,
    )
    .arg(flag("all", "List every lesson"))
}

fn show() -> Command {
    let examples = [
        ("show", "The first unsolved lesson"),
        ("show mean | less", "Another, a page at a time"),
    ];
    command("show", "Read a lesson", &examples).arg(lesson())
}

fn hint() -> Command {
    let examples = [
        ("hint", "For the first unsolved lesson"),
        ("hint mean", "For another"),
    ];
    command("hint", "Show the hints so far, and one more", &examples).arg(lesson())
}

fn reset() -> Command {
    let examples = [
        ("reset mean", "Start this lesson again"),
        ("reset --undo", "Take back the last reset or undo"),
        ("reset --list", "See every kept version"),
        ("reset mean --to 2", "Bring one of them back"),
    ];
    let to =
        option("to", "N", "Bring back the lesson's version N").value_parser(value_parser!(u64));
    command(
        "reset",
        "Start a lesson again, keeping your answer",
        &examples,
    )
    .arg(lesson())
    .arg(flag(
        "undo",
        "Bring back what the last reset or undo replaced",
    ))
    .arg(flag("list", "List the kept versions").conflicts_with_all(["undo", "to"]))
    .arg(to.requires("lessons"))
}

fn solutions() -> Command {
    let examples = [
        ("solutions show", "Read the first unsolved lesson's"),
        ("solutions apply", "Swap them all in"),
        ("solutions restore", "Swap them all out"),
    ];
    let show = command("show", "Print solutions", &examples[..1])
        .arg(flag("yes", "Do not ask before spoiling an unsolved lesson"));
    let apply = command(
        "apply",
        "Put solutions in place of your answers, which are kept",
        &examples[1..],
    );
    let restore = command("restore", "Bring your answers back", &examples[1..]);
    command(
        "solutions",
        "Read the solutions, or swap them in and out",
        &examples,
    )
    .arg_required_else_help(true)
    .subcommand_required(true)
    .subcommands([show, apply, restore].map(|inner| inner.arg(lessons())))
}

fn new() -> Command {
    let examples = [
        ("new aggregation/frost", "Add it at the end of a section"),
        ("new extras/frost --points 5", "Start a section with it"),
    ];
    let place = Arg::new("place").value_name("SECTION/ID").required(true);
    let points = option("points", "N", "What the lesson is worth").default_value("10");
    command("new", "Add a working lesson to the course", &examples)
        .arg(place.help("The ids of the section and the lesson"))
        .arg(option("title", "TEXT", "The lesson's title, if not its id"))
        .arg(option(
            "section-title",
            "TEXT",
            "The title of a new section",
        ))
        .arg(points.value_parser(value_parser!(u64).range(..=crate::course::LARGEST_NUMBER)))
}

fn verify() -> Command {
    let examples = [
        ("verify", "Prove the whole course"),
        ("verify mean --seeds 50", "Look for a lucky pass"),
    ];
    let seeds = option("seeds", "N", "Also run each file under seeds 1 to N");
    command(
        "verify",
        "Prove the course's starters, solutions and known mistakes",
        &examples,
    )
    .arg(lessons())
    .arg(seeds.value_parser(value_parser!(u64)))
}

fn class() -> Command {
    let examples = [
        ("class ../sent --out ../marks", "The whole course"),
        ("class ../sent --out ../marks --section keys", "One section"),
        ("class ../sent --out ../marks --seed 7", "Unseen inputs"),
    ];
    let submissions = Arg::new("submissions")
        .value_name("DIR")
        .help("Holds one folder for each student");
    let out = option("out", "DIR", "Where to put the reports");
    command(
        "class",
        "Grade every student's answers, in a sandbox",
        &examples,
    )
    .args([submissions, out].map(|path| path.required(true).value_parser(value_parser!(PathBuf))))
    .arg(sections())
    .arg(seed())
    .arg(flag("no-sandbox", "Run the answers with all your rights"))
}

fn book() -> Command {
    let examples = [
        ("book", "Build it in the target folder"),
        ("book --out site", "Build it in a folder to publish"),
    ];
    let out = option("out", "DIR", "Where to put the site");
    command(
        "book",
        "Make a searchable site of the lessons, with mdBook",
        &examples,
    )
    .arg(out.value_parser(value_parser!(PathBuf)))
}

fn export() -> Command {
    let examples = [
        ("export ../handout", "The whole course, with starters only"),
        ("export ../week-2 --section keys", "One section"),
        ("export ../staff --with-solutions", "For a colleague"),
        ("export ../grade.zip --gradescope", "An autograder"),
    ];
    command(
        "export",
        "Write a copy of the course to hand out",
        &examples,
    )
    .arg(folder("DIR", "A new or empty folder"))
    .arg(sections())
    .arg(flag("with-solutions", "Add solutions and known mistakes"))
    .arg(
        flag(
            "gradescope",
            "Write an autograder: DIR names a new zip file",
        )
        .conflicts_with("with-solutions"),
    )
    .arg(
        flag(
            "no-sandbox",
            "Let the autograder run answers with all its rights",
        )
        .requires("gradescope"),
    )
}

/// The last step of an autograder's script.
fn gradescope_results() -> Command {
    let examples = [("gradescope-results ID.json", "Print it")];
    command(
        "gradescope-results",
        "Turn a student's report into Gradescope's",
        &examples,
    )
    .arg(folder("REPORT", "A JSON file that `class` wrote"))
    .hide(true)
}

fn update() -> Command {
    let examples = [("update ../week-2", "Run this in your own copy")];
    command(
        "update",
        "Take in a newer handout, keeping your answers",
        &examples,
    )
    .arg(folder("HANDOUT", "The folder of the newer handout"))
}

fn init() -> Command {
    let examples = [("init katas", "Then go to that folder to start")];
    command(
        "init",
        "Write the course that this grader was built with",
        &examples,
    )
    .arg(folder("DIR", "A new or empty folder"))
}

fn folder(value: &'static str, help: &'static str) -> Arg {
    let folder = Arg::new("folder").value_name(value).help(help);
    folder.required(true).value_parser(value_parser!(PathBuf))
}

fn completions() -> Command {
    let examples = [(
        "completions bash > ~/.grader.bash",
        "Then source it in ~/.bashrc",
    )];
    let shell = Arg::new("shell").value_name("SHELL").required(true);
    command(
        "completions",
        "Print a script that completes commands and lessons",
        &examples,
    )
    .arg(
        shell
            .value_parser(value_parser!(Shell))
            .help("The shell that will read it"),
    )
}

/// Each example is what follows the program's name, and what that does.
fn command(name: &'static str, about: &'static str, examples: &[(&str, &str)]) -> Command {
    let width = examples
        .iter()
        .map(|(typed, _)| typed.len())
        .max()
        .unwrap_or(0);
    let line = |(typed, does): &(&str, &str)| format!("\n  {} {typed:width$}  # {does}", program());
    let examples: String = examples.iter().map(line).collect();
    Command::new(name)
        .about(about)
        .after_help(format!("Examples:{examples}"))
}

fn format(for_check: bool) -> Arg {
    let formats = [
        PossibleValue::new("text"),
        PossibleValue::new("json"),
        PossibleValue::new("junit").hide(!for_check),
        PossibleValue::new("gradescope").hide(!for_check),
    ];
    option("format", "FORMAT", "How to print the result").value_parser(formats)
}

fn option(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value).help(help)
}

fn flag(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name)
        .long(name)
        .action(ArgAction::SetTrue)
        .help(help)
}

fn sections() -> Arg {
    let section = option("section", "ID", "Only this section; give it again for more");
    section.action(ArgAction::Append).value_delimiter(',')
}

fn seed() -> Arg {
    option("seed", "N", "Seed the generated cases, as GRADER_SEED does")
        .value_parser(value_parser!(u64))
}

fn lesson() -> Arg {
    Arg::new("lessons")
        .value_name("LESSON")
        .help("A lesson's id, package name or path")
}

fn lessons() -> Arg {
    lesson().num_args(1..)
}
