// Caught by: example
// Puts the tee after the filter, where most readings are gone.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    signals: PCollection<u16>,
    calibrate: fn(u16) -> f64,
    archive: impl Fn(PCollection<f64>),
) -> (PCollection<f64>, PCollection<u64>) {
    let degrees = signals.apply(Map::new(calibrate));

    let mean = degrees.apply(Mean::globally().without_defaults());
    let frosts = degrees
        .apply(Filter::by(|degrees: &f64| *degrees < 0.0))
        .apply(Tee::of(archive))
        .apply(Count::globally());
    (mean, frosts)
}
