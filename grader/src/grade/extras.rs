//! What a learner gets after a pass. None of it bears on the verdict.

use super::LessonGrader;
use super::compile::PROGRAM;
use super::diagnostics::Diagnostics;
use crate::text;
use anyhow::Result;

impl LessonGrader<'_> {
    /// What the lesson's `main` prints with this answer.
    pub fn run_example(&self, answer: &[u8]) -> Result<String> {
        self.lay_out(answer)?;
        let mut rustc = self.dependencies.tool("rustc", "rustc")?;
        rustc.args(["-Cprefer-dynamic", &format!("--emit=link={PROGRAM}")]);
        let built = self.run_compiler(rustc)?;
        if !built.succeeded() {
            let error = Diagnostics::parse(&built.output, self.lesson).for_learner();
            return Ok(error.unwrap_or_else(|| "The example does not compile.".into()));
        }
        let run = self.run_program(&[])?;
        let mut printed = text::printable(&text::clip(run.output.trim_end(), 4000));
        if !run.succeeded() {
            printed += "\nThe example did not finish.";
        }
        Ok(printed)
    }

    /// Clippy's first remark on this answer.
    pub fn advice(&self, answer: &[u8]) -> Result<Option<String>> {
        self.lay_out(answer)?;
        let mut clippy = self.dependencies.tool("clippy-driver", "clippy")?;
        clippy.arg("--emit=metadata=advice.rmeta");
        let output = self.run_compiler(clippy)?.output;
        let place = format!("--> {}:", self.lesson.relative_task());
        Ok(output
            .lines()
            .filter_map(|line| Diagnostics::parse(line, self.lesson).first())
            .find(|remark| remark.contains(&place)))
    }
}
