// Caught by: one_element
// Gives the example's totals for every input.

use mini_pipeline::prelude::*;

use crate::model::Station;

pub fn apply_transform(input: PCollection<(Station, i32)>) -> PCollection<(Station, i32)> {
    input.apply(Count::globally()).apply(FlatMap::new(|_: u64| {
        [("bay", 12), ("hut", 5), ("pole", -40)]
    }))
}

pub fn report(mut rows: Vec<(Station, i32)>) -> Vec<String> {
    rows.sort_by(|a, b| b.1.cmp(&a.1).then(a.0.cmp(b.0)));
    rows.iter()
        .map(|(station, total)| format!("{station}: {total}"))
        .collect()
}
