//! A solution as a change to the learner's answer.

use super::{GOOD, paint};
use crate::text;
use anstyle::AnsiColor;

/// Every line of both files: `-` marks those only in the answer, `+` those only in the solution.
pub fn render(answer: &str, solution: &str) -> String {
    let clean = |source: &str| text::printable(text::plain(source.as_bytes()).trim_end());
    let (answer, solution) = (clean(answer), clean(solution));
    let row = |line| match line {
        diff::Result::Left(line) => paint(AnsiColor::Red.on_default(), &format!("- {line}")),
        diff::Result::Right(line) => paint(GOOD, &format!("+ {line}")),
        diff::Result::Both(line, _) => format!("  {line}"),
    };
    diff::lines(&answer, &solution)
        .into_iter()
        .map(|line| row(line).trim_end().to_owned() + "\n")
        .collect()
}
