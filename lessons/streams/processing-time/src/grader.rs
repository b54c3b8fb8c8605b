use std::collections::BTreeMap;

use checks::prelude::*;
use checks::stream::{Event, Fired, arrive, draw_events, draw_waits, play, wait, watermark};
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::task::apply_transform;

type Gust = (&'static str, u32);

const MILLISECOND: Event<Gust> = Event::Wait(Duration::from_millis(1));

#[rstest]
#[case::example(
    given(vec![hut(40, 10), wait(20), hut(55, 20), wait(20), hut(30, 50), watermark(300), hut(70, 90), wait(60), wait(70)]),
    "A window reports by the clock while it is open, then on time, and then by the clock again for late readings."
)]
#[case::typical(typical(events), "")]
#[case::empty_input(
    given(vec![wait(600), watermark(300)]),
    "Time alone makes no pane. A wait begins with a reading."
)]
#[case::quiet_station(
    given(vec![hut(0, 10), wait(31), wait(600)]),
    "A single reading is reported by the clock, and only once, while the watermark stands still."
)]
#[case::thirty_seconds(
    given(vec![hut(1, 10), wait(30), hut(2, 11), MILLISECOND, hut(3, 12)]),
    "The wait is over when more than 30 seconds have gone by since the first new reading."
)]
#[case::busy_station(
    given(vec![crowd(), wait(20), hut(2, 11), wait(20), hut(3, 12), watermark(300), crowd(), wait(100), hut(4, 13), wait(100), hut(5, 14)]),
    "However many readings arrive, they neither shorten the wait nor make it longer."
)]
#[case::wind_drops(
    given(vec![hut(90, 10), wait(31), hut(20, 11), wait(31)]),
    "The board shows only the latest pane, so each must be true of the whole window."
)]
#[case::two_minutes(
    given(vec![hut(1, 10), watermark(300), hut(2, 11), wait(120), hut(3, 12), MILLISECOND, hut(4, 13), wait(121)]),
    "Late readings have a wait of their own, which is over after more than two minutes."
)]
#[case::closing(
    given(vec![hut(1, 10), Event::Watermark(Timestamp::from_millis(899_999)), hut(2, 0), watermark(900), hut(3, 299), wait(121)]),
    "A window closes when the watermark is ten minutes past its end. It reports what was waiting, and takes no more."
)]
#[case::slow_watermark(
    given(vec![hut(1, 10), watermark(300), wait(86_400), hut(2, 11)]),
    "Lateness is measured by the watermark. No time on the clock closes a window."
)]
#[case::first_reading_is_late(
    given(vec![watermark(300), hut(1, 10), hut(2, 11), wait(121)]),
    "A window whose first reading is late reports at once, and waits from then on."
)]
#[case::separate_waits(
    given(vec![hut(1, 299), wait(20), arrive(&[(("beach", 2), 10), (("hut", 3), 300)]), wait(20), arrive(&[(("beach", 4), 11), (("hut", 5), 0)]), wait(20)]),
    "Each station and window has its own wait and its own highest speed."
)]
#[case::extremes(
    given(vec![hut(u32::MAX - 1, -1), wait(31), hut(u32::MAX, -300), watermark(0)]),
    "Any u32 can be the highest speed, and windows before time zero are like the others."
)]
#[case::generated(generated(events), "")]
fn answer(#[case] inputs: Inputs<Vec<Event<Gust>>>, #[case] why: &str) {
    kata().check(inputs, why);
}

fn kata() -> Kata<Vec<Event<Gust>>, Fired<Gust>> {
    Kata::new(
        |pipeline, events| play(pipeline, events, apply_transform),
        expected,
    )
}

fn hut(speed: u32, second: i64) -> Event<Gust> {
    arrive(&[(("hut", speed), second)])
}

fn crowd() -> Event<Gust> {
    arrive(&[(("hut", 1), 10); 1200])
}

fn events(draw: &mut Draw) -> Vec<Event<Gust>> {
    let spread = if draw.unusual() { 900 } else { 300 };
    let events = draw_events(draw, spread, |draw| {
        let station = if draw.bool() { draw.station() } else { "hut" };
        (station, draw.int(0..=u32::MAX))
    });
    draw_waits(draw, events, &[30, 120])
}

/// What is known of one station in one window. Times are in milliseconds.
#[derive(Default)]
struct Row {
    highest: u32,
    waiting_since: Option<u128>,
    panes: u32,
}

fn expected(events: Vec<Event<Gust>>) -> Vec<Fired<Gust>> {
    const SIZE: i64 = 300_000;
    const LATENESS: i64 = 600_000;
    let (mut rows, mut panes) = (BTreeMap::<(&str, i64), Row>::new(), Vec::new());
    let (mut mark, mut clock) = (i64::MIN, 0);
    let last = Event::Watermark(Timestamp::MAX);
    for (step, event) in events.iter().chain([&last]).enumerate() {
        let before = mark;
        match event {
            Event::Watermark(time) => mark = time.millis(),
            Event::Wait(time) => clock += time.as_millis(),
            Event::Arrive(gusts) => {
                for &((station, speed), time) in gusts {
                    let end = (time.millis().div_euclid(SIZE) + 1) * SIZE;
                    if mark < end + LATENESS {
                        let row = rows.entry((station, end)).or_default();
                        row.highest = row.highest.max(speed);
                        row.waiting_since.get_or_insert(clock);
                    }
                }
            }
        }
        for (&(station, end), row) in &mut rows {
            let cannot_wait = row.panes == 0 || mark >= end + LATENESS;
            let timing = match row.waiting_since.map(|since| clock - since) {
                _ if before < end && end <= mark => Timing::OnTime,
                Some(waited) if mark < end && waited > 30_000 => Timing::Early,
                Some(waited) if end <= mark && (waited > 120_000 || cannot_wait) => Timing::Late,
                _ => continue,
            };
            let [start, end] = [end - SIZE, end].map(Timestamp::from_millis);
            let pane = Some(Pane {
                index: row.panes,
                timing,
            });
            panes.push(Fired::new(
                step,
                Window { start, end },
                pane,
                (station, row.highest),
            ));
            (row.panes, row.waiting_since) = (row.panes + 1, None);
        }
    }
    panes
}
