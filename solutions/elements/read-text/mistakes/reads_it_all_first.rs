// Caught by: leaves_the_reading_to_the_workers
// Loads the whole file while the pipeline is being described.

use std::path::Path;

use mini_pipeline::prelude::*;

const HEADER: &str = "station,celsius";

pub fn read_readings(pipeline: &Pipeline, path: &Path) -> PCollection<(String, i32)> {
    let text = std::fs::read_to_string(path).unwrap();
    pipeline
        .apply(Create::of(text.lines().map(String::from)))
        .apply(Filter::by(|line: &String| is_reading(line)))
        .apply(Map::new(parse))
}

fn is_reading(line: &str) -> bool {
    line != HEADER && !line.trim().is_empty()
}

fn parse(line: String) -> (String, i32) {
    let (station, celsius) = line.split_once(',').expect("a reading has a comma");
    let celsius = celsius.parse().expect("a temperature is a whole number");
    (station.to_string(), celsius)
}
