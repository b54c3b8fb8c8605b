use mini_pipeline::prelude::*;

/// The readings that could be real.
pub fn apply_transform(input: PCollection<f64>) -> PCollection<f64> {
    // This says what to keep, so NaN, which lies in no range, goes without a test of its own.
    //
    // The same, with the two comparisons written out:
    //     input.apply(Filter::by(|reading: &f64| *reading >= -90.0 && *reading <= 60.0))
    input.apply(Filter::by(|reading: &f64| (-90.0..=60.0).contains(reading)))
}
