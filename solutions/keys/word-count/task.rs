use mini_pipeline::prelude::*;

/// Each word of the log lines, in lower case, with how often it occurs.
pub fn apply_transform(input: PCollection<String>) -> PCollection<(String, u64)> {
    // Count is a combiner, so each worker sends one number for a word, not each occurrence.
    //
    // The classic spelling of the last step costs the same:
    //     .apply(Map::new(|word: String| (word, 1_u64)))
    //     .apply(Sum::per_key())
    input.apply(FlatMap::new(words)).apply(Count::per_element())
}

fn words(line: String) -> Vec<String> {
    line.split(|c: char| !c.is_alphanumeric())
        // Two separators in a row, or one at either end, leave an empty piece.
        .filter(|piece| !piece.is_empty())
        .map(str::to_lowercase)
        .collect()
}
