// Caught by: names
// Takes every line that starts like the header for one.

use std::path::Path;

use mini_pipeline::prelude::*;

pub fn read_readings(pipeline: &Pipeline, path: &Path) -> PCollection<(String, i32)> {
    pipeline
        .apply(TextIO::read(path))
        .apply(Filter::by(|line: &String| is_reading(line)))
        .apply(Map::new(parse))
}

fn is_reading(line: &str) -> bool {
    !line.starts_with("station") && !line.trim().is_empty()
}

fn parse(line: String) -> (String, i32) {
    let (station, celsius) = line.split_once(',').expect("a reading has a comma");
    let celsius = celsius.parse().expect("a temperature is a whole number");
    (station.to_string(), celsius)
}
