// Caught by: example
// Returns the lines, and writes no file.

use std::path::Path;

use mini_pipeline::prelude::*;

pub fn convert(pipeline: &Pipeline, from: &Path, _to: &Path) -> PCollection<String> {
    pipeline
        .apply(TextIO::read(from))
        .apply(Filter::by(|line: &String| is_day(line)))
        .apply(FlatMap::new(rows))
}

fn is_day(line: &str) -> bool {
    !line.starts_with('#') && !line.trim().is_empty()
}

fn rows(day: String) -> Vec<String> {
    let (station, readings) = day.split_once(':').expect("a day has a colon");
    let mut rows = Vec::new();
    for reading in readings.split_whitespace() {
        if reading != "?" {
            let celsius: i32 = reading.parse().expect("a reading is a whole number");
            rows.push(format!("{station},{celsius}"));
        }
    }
    rows
}
