// The lesson is in lessons/shapes/several-outputs/README.md.
// Check your answer with: cargo test -p lesson-several-outputs

use mini_pipeline::prelude::*;

use crate::model::{DeadLetter, Problem, Reading};

/// Makes each line a reading or a dead letter.
#[derive(Debug)]
pub struct Parse;

impl DoFn<String> for Parse {
    type Output = Tagged<Reading, DeadLetter>;

    fn process_element(&self, line: String, out: &mut Emitter<Self::Output>) {
        let _ = out; // Delete this line once you emit something.
        todo!(
            "emit {line:?} as a reading, or with {:?} or another problem",
            Problem::NoComma
        )
    }
}

/// The readings, and the lines that were set aside.
pub fn apply_transform(
    lines: PCollection<String>,
) -> (PCollection<Reading>, PCollection<DeadLetter>) {
    todo!("apply {Parse:?} to {lines:?}")
}
