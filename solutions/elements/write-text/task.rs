use std::path::Path;

use mini_pipeline::prelude::*;

/// Writes a line to `to` for each reading in the old log at `from`.
pub fn convert(pipeline: &Pipeline, from: &Path, to: &Path) -> PCollection<String> {
    // Only the sink touches `to`, so a panic in `rows` leaves the old file alone.
    // A DoFn that emits each row can do the work of both steps in the middle.
    pipeline
        .apply(TextIO::read(from))
        .apply(Filter::by(|line: &String| is_day(line)))
        .apply(FlatMap::new(rows))
        .apply(TextIO::write(to))
}

fn is_day(line: &str) -> bool {
    !line.starts_with('#') && !line.trim().is_empty()
}

fn rows(day: String) -> Vec<String> {
    let (station, readings) = day.split_once(':').expect("a day has a colon");
    let mut rows = Vec::new();
    for reading in readings.split_whitespace() {
        if reading != "?" {
            // Parsing finds damage, and turns `+04` into 4.
            let celsius: i32 = reading.parse().expect("a reading is a whole number");
            rows.push(format!("{station},{celsius}"));
        }
    }
    rows
}
