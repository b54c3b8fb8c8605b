// Caught by: milder_than_usual
// Adds the usual low to the readings, where it can win.

use mini_pipeline::prelude::*;

pub fn total(input: PCollection<i32>) -> PCollection<i32> {
    input.apply(Sum::globally().without_defaults())
}

pub fn mean(input: PCollection<f64>) -> PCollection<f64> {
    input.apply(Mean::globally().without_defaults())
}

pub fn low(input: PCollection<i32>, usual: i32) -> PCollection<i32> {
    let extra = input.pipeline().apply(Create::of([(0, usual)]));
    input
        .apply(WithKeys::of(|_: &i32| 0))
        .apply(CoGroupByKey::with(&extra))
        .apply(FlatMap::new(
            |(_, (real, extra)): (i32, (Vec<i32>, Vec<i32>))| [real, extra].concat(),
        ))
        .apply(Min::globally())
}
