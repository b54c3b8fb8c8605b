// The lesson is in lessons/shapes/branching/README.md.
// Check your answer with: cargo test -p lesson-branching

use mini_pipeline::prelude::*;

/// Archives the calibrated readings, and returns their mean and how many are below zero.
pub fn apply_transform(
    signals: PCollection<u16>,
    calibrate: fn(u16) -> f64,
    archive: impl Fn(PCollection<f64>),
) -> (PCollection<f64>, PCollection<u64>) {
    let _ = (calibrate, archive); // Delete this line once you use them.
    todo!("calibrate {signals:?} once, for three branches")
}
