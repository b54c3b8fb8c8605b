// Caught by: calibrated_once
// Forks before the costly step, so two branches each pay for it.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    signals: PCollection<u16>,
    calibrate: fn(u16) -> f64,
    archive: impl Fn(PCollection<f64>),
) -> (PCollection<f64>, PCollection<u64>) {
    let degrees = signals.apply(Map::new(calibrate)).apply(Tee::of(archive));

    let mean = degrees.apply(Mean::globally().without_defaults());
    let frosts = signals
        .apply(Map::new(calibrate))
        .apply(Filter::by(|degrees: &f64| *degrees < 0.0))
        .apply(Count::globally());
    (mean, frosts)
}
