// Caught by: beyond_ascii
// Cuts a word at every letter that English lacks.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<String>) -> PCollection<(String, u64)> {
    input.apply(FlatMap::new(words)).apply(Count::per_element())
}

fn words(line: String) -> Vec<String> {
    line.split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|piece| !piece.is_empty())
        .map(str::to_lowercase)
        .collect()
}
