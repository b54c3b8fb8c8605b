// Caught by: punctuation
// Leaves punctuation stuck to the words.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<String>) -> PCollection<(String, u64)> {
    input.apply(FlatMap::new(words)).apply(Count::per_element())
}

fn words(line: String) -> Vec<String> {
    line.split_whitespace().map(str::to_lowercase).collect()
}
