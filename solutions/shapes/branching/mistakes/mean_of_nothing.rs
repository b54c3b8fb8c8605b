// Caught by: empty_input
// Reports NaN as the mean of no readings.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    signals: PCollection<u16>,
    calibrate: fn(u16) -> f64,
    archive: impl Fn(PCollection<f64>),
) -> (PCollection<f64>, PCollection<u64>) {
    let degrees = signals.apply(Map::new(calibrate)).apply(Tee::of(archive));

    let mean = degrees.apply(Mean::globally());
    let frosts = degrees
        .apply(Filter::by(|degrees: &f64| *degrees < 0.0))
        .apply(Count::globally());
    (mean, frosts)
}
