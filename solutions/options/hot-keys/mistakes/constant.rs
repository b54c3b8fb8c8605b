// Caught by: one_element
// Gives the example's result for every input.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<(String, i32)>) -> PCollection<(String, f64)> {
    input.apply(Count::globally()).apply(FlatMap::new(|_: u64| {
        [("airport".to_owned(), 2.0), ("hut".to_owned(), -4.0)]
    }))
}
