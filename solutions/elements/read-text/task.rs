use std::path::Path;

use mini_pipeline::prelude::*;

const HEADER: &str = "station,celsius";

/// A pair `(station, celsius)` for each reading in the file at `path`.
pub fn read_readings(pipeline: &Pipeline, path: &Path) -> PCollection<(String, i32)> {
    // Each line is judged by its own text, so it does not matter which worker gets it.
    // One FlatMap that returns `None` for a header or a blank line is as good.
    pipeline
        .apply(TextIO::read(path))
        .apply(Filter::by(|line: &String| is_reading(line)))
        .apply(Map::new(parse))
}

fn is_reading(line: &str) -> bool {
    line != HEADER && !line.trim().is_empty()
}

fn parse(line: String) -> (String, i32) {
    // Whatever gets here is meant as a reading, so a surprise should stop the run.
    let (station, celsius) = line.split_once(',').expect("a reading has a comma");
    let celsius = celsius.parse().expect("a temperature is a whole number");
    (station.to_string(), celsius)
}
