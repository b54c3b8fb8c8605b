// Caught by: report_by_total
// Sorts the finished text, which puts the lines in order of name.

use mini_pipeline::prelude::*;

use crate::model::Station;

pub fn apply_transform(input: PCollection<(Station, i32)>) -> PCollection<(Station, i32)> {
    input.apply(Sum::per_key())
}

pub fn report(rows: Vec<(Station, i32)>) -> Vec<String> {
    let mut lines: Vec<String> = rows
        .iter()
        .map(|(station, total)| format!("{station}: {total}"))
        .collect();
    lines.sort();
    lines
}
