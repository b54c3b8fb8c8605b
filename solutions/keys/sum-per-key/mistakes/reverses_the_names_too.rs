// Caught by: report_tie
// Reverses the whole list, so equal totals run from z to a.

use mini_pipeline::prelude::*;

use crate::model::Station;

pub fn apply_transform(input: PCollection<(Station, i32)>) -> PCollection<(Station, i32)> {
    input.apply(Sum::per_key())
}

pub fn report(mut rows: Vec<(Station, i32)>) -> Vec<String> {
    rows.sort_by_key(|&(station, total)| (total, station));
    rows.reverse();
    rows.iter()
        .map(|(station, total)| format!("{station}: {total}"))
        .collect()
}
