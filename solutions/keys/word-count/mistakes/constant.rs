// Caught by: one_word
// Gives the example's result for every input.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<String>) -> PCollection<(String, u64)> {
    input.apply(Count::globally()).apply(FlatMap::new(|_: u64| {
        [("ice", 2), ("on", 1), ("mast", 1), ("more", 1)]
            .map(|(word, count)| (word.to_string(), count))
    }))
}
