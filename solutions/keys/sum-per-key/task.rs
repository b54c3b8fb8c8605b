use mini_pipeline::prelude::*;

use crate::model::Station;

/// The total of each station's readings.
pub fn apply_transform(input: PCollection<(Station, i32)>) -> PCollection<(Station, i32)> {
    input.apply(Sum::per_key())
}

/// One line for each row: the highest total first, and equal totals in order of name.
pub fn report(mut rows: Vec<(Station, i32)>) -> Vec<String> {
    // `b` before `a` turns only the totals around. No two rows share a name, so no tie is left.
    //
    // Tuples compare part by part, so a sort key says the same:
    //     rows.sort_by_key(|&(station, total)| (std::cmp::Reverse(total), station));
    rows.sort_by(|a, b| b.1.cmp(&a.1).then(a.0.cmp(b.0)));
    rows.iter()
        .map(|(station, total)| format!("{station}: {total}"))
        .collect()
}
