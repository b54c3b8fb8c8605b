// Caught by: damaged_number
// Gets rid of headers and blank lines, and of damaged readings with them.

use std::path::Path;

use mini_pipeline::prelude::*;

pub fn read_readings(pipeline: &Pipeline, path: &Path) -> PCollection<(String, i32)> {
    pipeline
        .apply(TextIO::read(path))
        .apply(FlatMap::new(|line: String| {
            let (station, celsius) = line.split_once(',')?;
            Some((station.to_string(), celsius.parse().ok()?))
        }))
}
