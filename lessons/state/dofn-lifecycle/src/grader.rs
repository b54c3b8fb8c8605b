use std::collections::HashSet;

use checks::prelude::*;
use mini_pipeline::{Schedule, prelude::*};
use rstest::rstest;

use crate::archive::{Archive, Reading};
use crate::task::Upload;

/// A station, a number and a temperature.
type Row = (&'static str, u64, i32);

#[rstest]
#[case::example(
    given([("hut", 1, -3), ("hut", 2, 0), ("bay", 1, 9)]),
    "The archive must end up with one row for each reading. A row stays out if it is never sent, or if a later one has the same name."
)]
#[case::typical(typical(readings), "")]
#[case::empty_input(given([]), "With no readings there is nothing to send, and a call with no rows is refused.")]
#[case::same_temperature(
    given([("hut", 1, 4), ("hut", 2, 4)]),
    "Two readings of the same temperature are two rows, so they need different names."
)]
#[case::name_ends_in_a_digit(
    given([("hut1", 1, 4), ("1hut", 1, 4), ("hut", 0x11, 4)].into_iter().chain((1..20).map(|zeros| ("hut", 10u64.pow(zeros) + 1, 4)))),
    "These are different readings, although their stations and numbers read alike when they are run together."
)]
#[case::similar_stations(
    given([("hut", 1, 4), ("Hut", 1, 4), ("hut ", 1, 4), (" hut", 1, 4), ("hat", 1, 4), ("東京", 1, 4), ("大阪", 1, 4), ("a/b", 1, 4), ("a_b", 1, 4), ("a-b", 1, 4), ("a:b", 1, 4), ("a b", 1, 4), ("ab", 1, 4)]),
    "Stations whose names differ in any way are different stations."
)]
#[case::large_numbers(
    given([("hut", 0, 4), ("hut", 1, 4), ("hut", 1 << 32, 4), ("hut", 1 << 63, 4), ("hut", u64::MAX, 4), ("hut", u64::MAX - 1, 4)]),
    "Any u64 can be a reading's number."
)]
#[case::exactly_ten(
    exactly(numbered(10)),
    "After a full call nothing is waiting, and a call with no rows is refused."
)]
#[case::more_than_ten(
    given(numbered(25)),
    "A bundle can have more readings than one call takes."
)]
#[case::generated(generated(readings), "")]
fn answer(#[case] inputs: Inputs<Vec<Row>>, #[case] why: &str) {
    Kata::new(rows_in_the_archive, |rows| rows).check(inputs, why);
}

#[test]
fn cost() {
    case(|| {
        // Each worker gets two bundles, of 2,048 readings and of 2.
        let (archive, workers, readings, most_calls) = (Archive::default(), 2, 4100, 2 * 206);
        let uploaded = upload(&Pipeline::new(), numbered(readings), &archive);
        let result = uploaded.collect_under(Schedule::even(workers));
        result.map_err(|error| error.message)?;
        let used = archive.take();
        let problem = if used.rows.len() != readings as usize {
            format!("the archive got {} rows", used.rows.len())
        } else if used.rows_sent > used.rows.len() {
            "some rows were sent twice. A row that has been sent is no longer waiting".to_owned()
        } else if used.connections > workers {
            let opened = used.connections;
            format!(
                "they opened {opened} connections. An instance outlasts its bundles, and so can its connection"
            )
        } else if used.calls > most_calls {
            let calls = used.calls;
            format!(
                "they made {calls} calls where {most_calls} would do. Only a bundle's last call may have fewer than 10 rows"
            )
        } else if used.closed < used.connections {
            "a connection was left open. Close it when its instance is torn down".to_owned()
        } else {
            return Ok(());
        };
        Err(format!(
            "{workers} instances uploaded {readings} readings in 4 bundles, and nothing failed.\nBut {problem}."
        ))
    });
}

fn upload(pipeline: &Pipeline, rows: Vec<Row>, archive: &Archive) -> PCollection<()> {
    let archive = archive.clone();
    pipeline
        .apply(Create::of(rows.into_iter().map(Reading::from)))
        .apply(ParDo::with_lifecycle(move || Upload::new(archive.clone())))
}

/// Each run first empties the archive, and reads it when the upload is complete.
fn rows_in_the_archive(pipeline: &Pipeline, rows: Vec<Row>) -> PCollection<Row> {
    let archive = Archive::default();
    let (before, after) = (archive.clone(), archive.clone());
    let start = pipeline.apply(Create::of([()]));
    start.apply(Map::new(move |()| drop(before.take())));
    let end = upload(pipeline, rows, &archive).metrics_when_complete();
    end.apply(FlatMap::new(move |_: Metrics| {
        let rows = after.take().rows.into_values();
        rows.map(|it| (it.station, it.number, it.degrees))
    }))
}

fn numbered(count: u64) -> Vec<Row> {
    (0..count).map(|number| ("hut", number, 4)).collect()
}

fn readings(draw: &mut Draw) -> Vec<Row> {
    let mut rows = draw.list(|draw| (draw.station(), draw.int(0..=u64::MAX), draw.i32()));
    let mut seen = HashSet::new();
    rows.retain(|&(station, number, _)| seen.insert((station, number)));
    rows
}
