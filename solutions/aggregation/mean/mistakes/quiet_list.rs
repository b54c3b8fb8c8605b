// Caught by: combines
// Keeps every reading, in an accumulator whose `Debug` text does not show them.

use std::fmt;

use mini_pipeline::prelude::*;

#[derive(Clone)]
struct Readings(Vec<i32>);

impl fmt::Debug for Readings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} readings", self.0.len())
    }
}

pub fn apply_transform(input: PCollection<i32>) -> PCollection<f64> {
    let join = |mut all: Readings, more: Readings| {
        all.0.extend(more.0);
        all
    };
    input
        .apply(Map::new(|reading: i32| Readings(vec![reading])))
        .apply(Combine::globally(BinaryFn::new(Readings(Vec::new()), join)))
        .apply(Map::new(|Readings(all): Readings| {
            all.iter().copied().map(f64::from).sum::<f64>() / all.len() as f64
        }))
}
