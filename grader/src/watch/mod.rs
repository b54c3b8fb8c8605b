//! Grades on every save.

use crate::cli::Args;
use crate::course::{Course, Lesson};
use anyhow::{Result, bail};

pub fn run(args: &Args, _course: &Course, _lessons: &[&Lesson]) -> Result<()> {
    bail!(
        "watch mode is not built yet. Use `{}`.",
        args.spell("check")
    )
}
