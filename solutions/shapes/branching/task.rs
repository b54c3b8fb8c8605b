use mini_pipeline::prelude::*;

/// Archives the calibrated readings, and returns their mean and how many are below zero.
pub fn apply_transform(
    signals: PCollection<u16>,
    calibrate: fn(u16) -> f64,
    archive: impl Fn(PCollection<f64>),
) -> (PCollection<f64>, PCollection<u64>) {
    // Applied once and given a name, so one step feeds all three branches.
    // Without `Tee`, a line of its own does the same: `archive(degrees.clone());`
    let degrees = signals.apply(Map::new(calibrate)).apply(Tee::of(archive));

    let mean = degrees.apply(Mean::globally().without_defaults());
    let frosts = degrees
        .apply(Filter::by(|degrees: &f64| *degrees < 0.0))
        .apply(Count::globally());
    (mean, frosts)
}
