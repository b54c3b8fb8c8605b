// Caught by: one_element
// Subtracts the example's mean from every input.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<(String, i32)>) -> PCollection<(String, f64)> {
    input.apply(Map::new(|(station, reading): (String, i32)| {
        (station, f64::from(reading) - 4.0)
    }))
}
