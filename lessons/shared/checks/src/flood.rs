//! A quick case for a count that is kept in too few bits.

use mini_pipeline::{PCollection, Pipeline, Schedule};

use crate::{mismatch, trial};

/// A count in a `u16` wraps round to 1 here.
const FLOOD: usize = 65_537;

/// Checks that `counts` gives some counts, and that each is the number of elements that it is told
/// to make. This is a single run without an oracle, so it is quick enough for every save.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let count = |pipeline: &Pipeline, n| pipeline.apply(Create::of(vec![0; n])).apply(Count::globally());
/// let narrow = |pipeline: &Pipeline, n| count(pipeline, n).apply(Map::new(|n: u64| n % 65_536));
///
/// assert!(checks::check_flood("the answer", &count).is_ok());
/// assert!(checks::check_flood("the answer", &narrow).is_err());
/// ```
pub fn check_flood(
    name: &str,
    counts: &dyn Fn(&Pipeline, usize) -> PCollection<u64>,
) -> Result<(), String> {
    let got = trial::run(&counts(&Pipeline::new(), FLOOD), Schedule::even(4), None)?;
    if !got.is_empty() && got.iter().all(|&count| count == FLOOD as u64) {
        return Ok(());
    }
    let input = format!("{FLOOD} readings, all from the same moment");
    Err(mismatch(
        &format!("The count of {name} is wrong."),
        [input, FLOOD.to_string(), format!("{got:?}")],
        "There can be more readings than a u16 can count.",
    ))
}
