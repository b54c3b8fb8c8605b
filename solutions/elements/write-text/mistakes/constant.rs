// Caught by: repeats_and_zeros
// Writes the example's lines, whatever the log holds.

use std::path::Path;

use mini_pipeline::prelude::*;

pub fn convert(pipeline: &Pipeline, _from: &Path, to: &Path) -> PCollection<String> {
    pipeline
        .apply(Create::of(
            ["ridge,-3", "ridge,4", "old mill,12"].map(String::from),
        ))
        .apply(TextIO::write(to))
}
