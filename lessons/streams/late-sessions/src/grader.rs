use checks::prelude::*;
use checks::stream::{Event, Fired, arrive, draw_events, play, watermark};
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::task::{current_storms, storms};

type Strikes = Vec<Event<&'static str>>;
type Row = (&'static str, (Window, u64));

#[rstest]
#[case::example(
    given(vec![hut(&[0, 100]), watermark(200), hut(&[50])]),
    "In `storms` a late strike can join two storms that have been reported. The new pane counts all their strikes."
)]
#[case::typical(typical(strikes), "")]
#[case::empty_input(given(vec![watermark(600)]), "Without strikes, `storms` gives no pane.")]
#[case::a_minute_apart(
    given(vec![hut(&[-60, 0, 0]), Event::Arrive(vec![("hut", Timestamp::from_millis(59_999))])]),
    "In `storms` a pause of a whole minute ends a storm, and a shorter one does not."
)]
#[case::each_late_upload(
    given(vec![hut(&[0, 30]), watermark(90), hut(&[10]), hut(&[20, 20]), hut(&[-10])]),
    "In `storms` every late upload gives a pane at once, with all of the storm's strikes."
)]
#[case::open_again(
    given(vec![hut(&[0]), watermark(70), hut(&[50]), hut(&[51]), watermark(111)]),
    "In `storms` a storm that grows past the watermark says nothing until it has ended again."
)]
#[case::closed(
    given(vec![hut(&[0]), Event::Watermark(Timestamp::from_millis(359_999)), hut(&[0]), watermark(360), hut(&[0, 10])]),
    "In `storms` a storm closes when the watermark is five minutes past its end, and nothing joins it after that."
)]
#[case::too_old_by_itself(
    given(vec![hut(&[0, 50, 100]), watermark(400), hut(&[20, 70])]),
    "In `storms` a strike whose own minute has closed is dropped, even if its storm is still open."
)]
#[case::two_stations(
    given(vec![hut(&[0, 100]), watermark(200), arrive(&[("beach", 50)])]),
    "In `storms` a strike at one station joins nothing at another."
)]
#[case::long_storm(
    given(vec![hut(&Vec::from_iter((0..600).map(|n| 4_000_000_000 + 50 * n)))]),
    "A storm in `storms` can last for hours, and have hundreds of strikes."
)]
#[case::generated(generated(strikes), "")]
fn panes(#[case] inputs: Inputs<Strikes>, #[case] why: &str) {
    storms_kata().check(inputs, why);
}

#[rstest]
#[case::rows_example(
    given([row(0, 60, 1), row(100, 160, 1), row(0, 160, 3)]),
    "In `current_storms` a merged storm replaces all the storms that went into it."
)]
#[case::typical_rows(typical(rows), "")]
#[case::no_rows(given([]), "With no rows, `current_storms` keeps none.")]
#[case::same_window(
    given([row(0, 90, 2), row(0, 90, 4), row(0, 90, 3)]),
    "A late strike inside a storm leaves its window as it was. `current_storms` keeps the last of those panes, in whatever order they come."
)]
#[case::delivered_twice(
    given([row(0, 60, 1), row(0, 60, 1)]),
    "`current_storms` keeps one copy of a row that came twice."
)]
#[case::grown_either_way(
    given([row(0, 60, 1), row(-30, 60, 2), row(200, 260, 1), row(200, 290, 2), row(500, 560, 1), row(470, 590, 3)]),
    "A storm can grow at its start, at its end or at both, and `current_storms` keeps only what it has become."
)]
#[case::overlap_only(
    given([row(0, 60, 1), row(10, 70, 2), row(70, 130, 1), row(500, 590, 3), row(540, 600, 1)]),
    "A storm that overlaps a closed one has other strikes, so `current_storms` keeps both."
)]
#[case::a_millisecond_later(
    given([row(0, 60, 1), ("hut", (Window { start: Timestamp::from_millis(1), end: Timestamp::from_millis(60_001) }, 2))]),
    "A storm that begins even a millisecond after another does not have that one's first strike, so `current_storms` keeps both."
)]
#[case::ends_a_millisecond_later(
    given([row(-10, 60, 3), ("hut", (Window { start: Timestamp::from_millis(1), end: Timestamp::from_millis(60_001) }, 1))]),
    "A storm that ends even a millisecond after another has a strike that the other lacks, so `current_storms` keeps both."
)]
#[case::other_station(
    given([row(0, 160, 3), ("beach", row(50, 110, 1).1), ("pass", row(0, 160, 3).1)]),
    "In `current_storms` a row replaces only rows of its own station."
)]
#[case::huge_counts(
    given([row(0, 60, u64::MAX - 1), row(0, 60, u64::MAX), row(99, 159, 1 << 32), row(99, 159, 7), row(200, 260, 1 << 63), row(200, 260, 1), row(300, 360, 0)]),
    "`current_storms` compares counts exactly, however large or small they are."
)]
#[case::many_rows(
    given((0..300).map(|n| row(n / 3 * 500, n / 3 * 500 + 60 + n % 3, 1 + n as u64 % 3))),
    "A station can have any number of storms in `current_storms`."
)]
#[case::generated_rows(generated(rows), "")]
fn table(#[case] inputs: Inputs<Vec<Row>>, #[case] why: &str) {
    table_kata().check(inputs, why);
}

fn storms_kata() -> Kata<Strikes, Fired<(&'static str, u64)>> {
    let oracle = |events| {
        let fired = |(step, pane, (station, (window, count)))| {
            Fired::new(step, window, Some(pane), (station, count))
        };
        Vec::from_iter(expected_panes(events).into_iter().map(fired))
    };
    Kata::new(|pipeline, events| play(pipeline, events, storms), oracle)
}

fn table_kata() -> Kata<Vec<Row>, Row> {
    Kata::transform(current_storms, expected_rows).must_group()
}

fn hut(seconds: &[i64]) -> Event<&'static str> {
    arrive(&Vec::from_iter(
        seconds.iter().map(|&second| ("hut", second)),
    ))
}

fn row(start: i64, end: i64, strikes: u64) -> Row {
    let [start, end] = [start, end].map(Timestamp::from_seconds);
    ("hut", (Window { start, end }, strikes))
}

fn strikes(draw: &mut Draw) -> Strikes {
    let spread = if draw.unusual() { 500 } else { 120 };
    draw_events(draw, spread, |draw| {
        if draw.bool() { draw.station() } else { "hut" }
    })
}

/// The panes that some stream really gives. A typical one has a storm that grows.
fn rows(draw: &mut Draw) -> Vec<Row> {
    let mut panes = expected_panes(strikes(draw));
    if draw.is_typical() {
        let first = draw.time(120).seconds();
        let strike = |second| arrive(&[("lightning rod", second)]);
        panes.extend(expected_panes(vec![
            strike(first),
            watermark(first + 99),
            strike(first + 21),
        ]));
    }
    let mut rows = Vec::from_iter(panes.into_iter().map(|(_, _, row)| row));
    if draw.unusual() {
        rows.extend_from_within(..rows.len().div_ceil(2));
    }
    rows
}

/// A session that has not closed. Times are in milliseconds.
struct Storm {
    station: &'static str,
    start: i64,
    end: i64,
    strikes: u64,
    panes: u32,
    has_news: bool,
}

/// Each pane, with the position of the event that fires it.
fn expected_panes(events: Strikes) -> Vec<(usize, Pane, Row)> {
    const GAP: i64 = 60_000;
    const LATENESS: i64 = 300_000;
    let (mut open, mut panes, mut mark) = (Vec::<Storm>::new(), Vec::new(), i64::MIN);
    let last = Event::Watermark(Timestamp::MAX);
    for (step, event) in events.iter().chain([&last]).enumerate() {
        let before = mark;
        match event {
            Event::Watermark(time) => mark = time.millis(),
            Event::Wait(_) => {}
            Event::Arrive(strikes) => {
                for &(station, time) in strikes {
                    if mark < time.millis() + GAP + LATENESS {
                        add_strike(&mut open, station, time.millis(), time.millis() + GAP);
                    }
                }
            }
        }
        for storm in &mut open {
            let timing = match (before < storm.end, std::mem::take(&mut storm.has_news)) {
                (true, _) if storm.end <= mark => Timing::OnTime,
                (false, true) => Timing::Late,
                _ => continue,
            };
            let [start, end] = [storm.start, storm.end].map(Timestamp::from_millis);
            let pane = Pane {
                index: storm.panes,
                timing,
            };
            panes.push((
                step,
                pane,
                (storm.station, (Window { start, end }, storm.strikes)),
            ));
            storm.panes += 1;
        }
        open.retain(|storm| mark < storm.end + LATENESS);
    }
    panes
}

fn add_strike(open: &mut Vec<Storm>, station: &'static str, start: i64, end: i64) {
    let mut new = Storm {
        station,
        start,
        end,
        strikes: 1,
        panes: 0,
        has_news: true,
    };
    open.retain(|old| {
        let joins = old.station == station && old.start < end && start < old.end;
        if joins {
            (new.start, new.end) = (new.start.min(old.start), new.end.max(old.end));
            new.strikes += old.strikes;
            new.panes = if (new.start, new.end) == (old.start, old.end) {
                old.panes
            } else {
                0
            };
        }
        !joins
    });
    open.push(new);
}

fn expected_rows(mut rows: Vec<Row>) -> Vec<Row> {
    use std::cmp::Reverse;
    // In this order, a row that replaces another comes before it.
    rows.sort_by_key(|&(station, (window, strikes))| {
        (station, window.start, Reverse((window.end, strikes)))
    });
    rows.dedup_by(|(station, (window, _)), kept| *station == kept.0 && window.end <= kept.1.0.end);
    rows
}
