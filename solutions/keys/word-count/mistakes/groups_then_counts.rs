// Caught by: combines_before_the_shuffle
// Sends every occurrence across, only to take the length of the list.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<String>) -> PCollection<(String, u64)> {
    input
        .apply(FlatMap::new(words))
        .apply(Map::new(|word: String| (word, ())))
        .apply(GroupByKey::create())
        .apply(Map::new(|(word, all): (String, Vec<()>)| {
            (word, all.len() as u64)
        }))
}

fn words(line: String) -> Vec<String> {
    line.split(|c: char| !c.is_alphanumeric())
        .filter(|piece| !piece.is_empty())
        .map(str::to_lowercase)
        .collect()
}
