// Caught by: report_tie
// Leaves equal totals in the order in which they arrived.

use mini_pipeline::prelude::*;

use crate::model::Station;

pub fn apply_transform(input: PCollection<(Station, i32)>) -> PCollection<(Station, i32)> {
    input.apply(Sum::per_key())
}

pub fn report(mut rows: Vec<(Station, i32)>) -> Vec<String> {
    rows.sort_by_key(|row| std::cmp::Reverse(row.1));
    rows.iter()
        .map(|(station, total)| format!("{station}: {total}"))
        .collect()
}
