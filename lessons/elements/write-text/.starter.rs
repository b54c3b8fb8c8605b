// The lesson is in lessons/elements/write-text/README.md.
// Check your answer with: cargo test -p lesson-write-text

use std::path::Path;

use mini_pipeline::prelude::*;

/// Writes a line to `to` for each reading in the old log at `from`.
pub fn convert(pipeline: &Pipeline, from: &Path, to: &Path) -> PCollection<String> {
    todo!("make the {pipeline:?} convert {from:?} into {to:?}")
}
