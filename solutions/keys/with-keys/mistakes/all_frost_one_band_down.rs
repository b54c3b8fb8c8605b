// Caught by: edges_below_zero
// Corrects every negative reading, even one that was on an edge already.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<f64>) -> PCollection<(i32, f64)> {
    input.apply(WithKeys::of(|reading: &f64| {
        let edge = (reading / 10.0) as i32 * 10;
        if *reading < 0.0 { edge - 10 } else { edge }
    }))
}
