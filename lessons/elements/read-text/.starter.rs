// The lesson is in lessons/elements/read-text/README.md.
// Check your answer with: cargo test -p lesson-read-text

use std::path::Path;

use mini_pipeline::prelude::*;

/// A pair `(station, celsius)` for each reading in the file at `path`.
pub fn read_readings(pipeline: &Pipeline, path: &Path) -> PCollection<(String, i32)> {
    todo!("add the readings in {path:?} to the {pipeline:?}")
}
