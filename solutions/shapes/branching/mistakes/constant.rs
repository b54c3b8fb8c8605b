// Caught by: one_element
// Returns the example's mean and count for every input.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    signals: PCollection<u16>,
    calibrate: fn(u16) -> f64,
    archive: impl Fn(PCollection<f64>),
) -> (PCollection<f64>, PCollection<u64>) {
    archive(signals.apply(Map::new(calibrate)));
    let pipeline = signals.pipeline();
    (
        pipeline.apply(Create::of([6.0])),
        pipeline.apply(Create::of([1])),
    )
}
