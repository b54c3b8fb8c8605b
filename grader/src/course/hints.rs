//! A lesson's `hints.md`.

use super::Lesson;
use crate::{files, text};
use anyhow::{Result, ensure};

impl Lesson {
    /// Markdown of every hint, without its heading.
    pub fn read_hints(&self) -> Result<Vec<String>> {
        let hints = parse(&text::plain(&files::read(&self.hints())?));
        ensure!(
            !hints.is_empty(),
            "{} has no `## Hint 1` heading. Bring it back from a fresh copy of the course.",
            files::shown(&self.hints())
        );
        Ok(hints)
    }
}

fn parse(page: &str) -> Vec<String> {
    let body = |hint: &str| {
        hint.split_once('\n')
            .unwrap_or_default()
            .1
            .trim()
            .to_owned()
    };
    format!("\n{page}")
        .split("\n## Hint ")
        .skip(1)
        .map(body)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::parse;

    #[test]
    fn a_hint_runs_to_the_next_heading_of_a_hint() {
        assert_eq!(
            parse("## Hint 1\n\nA\n### B\n## Hint 2: more\nC\n## Hint 3"),
            ["A\n### B", "C", ""]
        );
        assert!(parse("# Hints\nSee ## Hint 1").is_empty());
    }
}
