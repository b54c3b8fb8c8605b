// Caught by: blank_lines
// Counts the empty piece between two separators.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<String>) -> PCollection<(String, u64)> {
    input.apply(FlatMap::new(words)).apply(Count::per_element())
}

fn words(line: String) -> Vec<String> {
    line.split(|c: char| !c.is_alphanumeric())
        .map(str::to_lowercase)
        .collect()
}
