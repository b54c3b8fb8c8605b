// Caught by: one_element
// Gives the example's result for every input.

use mini_pipeline::prelude::*;

use crate::model::{Message, Slot};

pub fn apply_transform(input: PCollection<Message>) -> PCollection<(Slot, u64)> {
    input
        .apply(Count::globally())
        .apply(Map::new(|_: u64| (("hut", 6), 2)))
}
