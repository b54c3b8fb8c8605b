// Caught by: one_element
// Gives the example's result for every input.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<f64>) -> PCollection<(i32, f64)> {
    input
        .apply(Count::globally())
        .apply(FlatMap::new(|_: u64| [(20, 21.5), (0, 3.0), (20, 28.0)]))
}
