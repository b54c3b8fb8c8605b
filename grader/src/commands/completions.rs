//! `completions`, which needs no course.

use crate::cli::{Args, grammar};
use crate::course::Course;
use crate::{terminal, text};
use anyhow::Result;
use clap_complete::Shell;
use serde_json::json;

pub fn completions(args: &Args, shell: Shell) -> Result<()> {
    let mut grader = grammar::grader();
    if args.course.is_some() || Course::open(None).is_ok() {
        let lessons = Course::open(args.course.as_deref())?.lessons;
        // Clap takes only names that last as long as the program.
        let ids: Vec<_> = lessons
            .into_iter()
            .map(|lesson| &*lesson.id.leak())
            .collect();
        grader = grammar::offering_lessons(grader, &ids);
    }
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut grader, "grader", &mut script);
    let script = text::plain(&script);
    terminal::print(
        args.format,
        || script.clone(),
        || json!({"shell": shell.to_string(), "script": script}),
    )
}
