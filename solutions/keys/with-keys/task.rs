use mini_pipeline::prelude::*;

/// Each reading, keyed by the lower edge of its ten-degree band.
pub fn apply_transform(input: PCollection<f64>) -> PCollection<(i32, f64)> {
    // Round down before converting: `as i32` alone moves toward zero, and would put -0.5 in band 0.
    //
    // `div_euclid` divides and rounds down in one step:
    //     WithKeys::of(|reading: &f64| reading.div_euclid(10.0) as i32 * 10)
    input.apply(WithKeys::of(|reading: &f64| {
        (reading / 10.0).floor() as i32 * 10
    }))
}
