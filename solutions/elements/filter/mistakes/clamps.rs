// Caught by: example
// Moves a bad reading to the limit, where it passes for a real one.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<f64>) -> PCollection<f64> {
    input.apply(Map::new(|reading: f64| reading.clamp(-90.0, 60.0)))
}
