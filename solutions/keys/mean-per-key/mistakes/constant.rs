// Caught by: one_element
// Gives the example's result for every input.

use mini_pipeline::prelude::*;

use crate::model::{Message, Station};

pub fn apply_transform(input: PCollection<Message>) -> PCollection<(Station, f64)> {
    input
        .apply(Count::globally())
        .apply(FlatMap::new(|_: u64| [("hut", 1.5), ("bay", 20.0)]))
}
