use std::collections::{BTreeMap, BTreeSet};

use checks::prelude::*;
use mini_pipeline::Create;
use rstest::rstest;

use crate::model::Station;
use crate::task::{apply_transform, report};

type Rows = Vec<(Station, i32)>;

const STATIONS: [Station; 5] = ["bay", "dune", "hut", "mill", "pole"];

#[rstest]
#[case::example(
    given([("hut", 2), ("bay", 12), ("hut", 3), ("pole", -40)]),
    "Each station gets one row, with the total of its own readings."
)]
#[case::typical(typical(readings), "")]
#[case::one_element(given([("mill", 42)]), "A station's only reading is its total.")]
#[case::repeats(given([("bay", 2), ("bay", 2)]), "A temperature that comes again is added again.")]
#[case::zero_total(given([("hut", 3), ("hut", -3)]), "A station whose readings cancel out has still reported.")]
#[case::empty_input(given([]), "With no readings there is no station to give a total to.")]
#[case::extremes(
    given([("bay", i32::MAX), ("bay", 1), ("bay", -1), ("hut", i32::MAX), ("pole", i32::MIN)]),
    "A station's total is exact if it fits in an i32, whatever happens on the way or at other stations."
)]
#[case::total_beyond_i32(
    given([("bay", i32::MAX), ("bay", 1), ("hut", -5)]),
    "If one station's total does not fit, the run must fail. A wrong or missing row would go unnoticed."
)]
#[case::large_input(
    given((0..17_000).map(|n| (STATIONS[n % 5], n as i32))),
    "A station gets one row, even if every worker has some of its readings."
)]
#[case::generated(generated(readings), "")]
fn answer(#[case] inputs: Inputs<Rows>, #[case] why: &str) {
    kata().check(inputs, why);
}

#[test]
fn combines() {
    let budget = Budget::on_workers(4)
        .values_crossed(100)
        .accumulator_size(400);
    let why = "A worker need only hand on one total for each station. The readings can stay where they are.";
    let input = Vec::from_iter((0..2_100).map(|n| (STATIONS[n % 5], n as i32)));
    kata().check_cost(input, budget, why);
}

#[rstest]
#[case::report_example(
    given([("hut", 5), ("pole", -40), ("bay", 12)]),
    "`report` gives one line for each row, such as \"bay: 12\", and the highest total comes first."
)]
#[case::typical_report(typical(rows), "`report` goes by total, highest first.")]
#[case::report_by_total(
    given([("bay", 9), ("hut", 100), ("mill", -3), ("pole", -20)]),
    "`report` ranks the totals as numbers, whatever the stations are called."
)]
#[case::report_tie(
    given([("hut", 4), ("bay", 4), ("mill", 4)]),
    "Rows reach `report` in any order. Equal totals must go by name, from a to z, for it to be the same each time."
)]
#[case::report_extremes(
    given([("bay", i32::MIN), ("hut", 0), ("pole", i32::MAX)]),
    "`report` must rank any i32, even where negating or subtracting it would overflow."
)]
#[case::report_empty(given([]), "With no rows, `report` has no lines to give.")]
#[case::report_many(given((0..150).map(|n| (&*"a".repeat(1 + n).leak(), n as i32 / 7))), "`report` has a line for every row, however many there are.")]
#[case::report_generated(
    generated(rows),
    "`report` goes by total, highest first, and then by name."
)]
fn report_lines(#[case] inputs: Inputs<Rows>, #[case] why: &str) {
    // The whole report is one element, so that the order of its lines is compared.
    Kata::new(
        |pipeline, rows| pipeline.apply(Create::of([report(rows)])),
        |rows| vec![lines(rows)],
    )
    .check(inputs, why);
}

fn kata() -> Kata<Rows, (Station, i32)> {
    Kata::transform(apply_transform, |readings| {
        totals(&readings).unwrap_or_default()
    })
    .fails_when(|readings| totals(readings).is_none())
}

fn readings(draw: &mut Draw) -> Rows {
    draw.list(|draw| (draw.station(), draw.i32()))
}

/// At most one row for each station, in any order.
fn rows(draw: &mut Draw) -> Rows {
    let names = ["bay", "hut", "pole", "bar", "bayou", "dune", "hill", "z"];
    let mut rows = draw.list(|draw| (draw.one_of(&names), draw.i32()));
    let mut seen = BTreeSet::new();
    rows.retain(|&(station, _)| seen.insert(station));
    rows
}

/// Each station's exact total, if an `i32` can hold every one of them.
fn totals(readings: &Rows) -> Option<Rows> {
    let mut totals = BTreeMap::new();
    for &(station, reading) in readings {
        *totals.entry(station).or_insert(0) += i64::from(reading);
    }
    let narrow = |(station, total)| Some((station, i32::try_from(total).ok()?));
    totals.into_iter().map(narrow).collect()
}

fn lines(mut rows: Rows) -> Vec<String> {
    rows.sort_by_key(|&(station, total)| (-i64::from(total), station));
    rows.iter()
        .map(|(station, total)| format!("{station}: {total}"))
        .collect()
}
