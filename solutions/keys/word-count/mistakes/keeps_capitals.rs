// Caught by: letter_case
// Counts Fog and fog apart.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<String>) -> PCollection<(String, u64)> {
    input.apply(FlatMap::new(words)).apply(Count::per_element())
}

fn words(line: String) -> Vec<String> {
    line.split(|c: char| !c.is_alphanumeric())
        .filter(|piece| !piece.is_empty())
        .map(str::to_string)
        .collect()
}
