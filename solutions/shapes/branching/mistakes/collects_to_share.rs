// Caught by: calibrated_once
// Shares the degrees by running the pipeline early and starting again from a list.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    signals: PCollection<u16>,
    calibrate: fn(u16) -> f64,
    archive: impl Fn(PCollection<f64>),
) -> (PCollection<f64>, PCollection<u64>) {
    let list = signals.apply(Map::new(calibrate)).collect().unwrap();
    let degrees = signals
        .pipeline()
        .apply(Create::of(list))
        .apply(Tee::of(archive));

    let mean = degrees.apply(Mean::globally().without_defaults());
    let frosts = degrees
        .apply(Filter::by(|degrees: &f64| *degrees < 0.0))
        .apply(Count::globally());
    (mean, frosts)
}
