use std::collections::BTreeMap;

use checks::prelude::*;
use checks::stream::{Event, Fired, arrive, draw_events, draw_waits, play, wait, watermark};
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::task::{for_archive, for_radio};

type Rain = (&'static str, u64);
type Feed = Kata<Vec<Event<Rain>>, Fired<Rain>>;

const MILLISECOND: Event<Rain> = Event::Wait(Duration::from_millis(1));

#[rstest]
#[case::example(
    given(vec![hut(&[1]), hut(&[2, 2, 2, 2]), hut(&[4]), wait(90), wait(600)]),
    "`for_archive` sends a batch when it is full or has waited long enough. The archive adds the batches up."
)]
#[case::typical(typical(events), "")]
#[case::empty_input(
    given(vec![wait(700), watermark(700)]),
    "A station without readings sends the archive nothing."
)]
#[case::full_batches(
    given([0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6].map(|rain| hut(&[rain]))),
    "In `for_archive` every fifth reading fills a batch, whatever it measured, with no time gone by."
)]
#[case::one_minute(
    given(vec![hut(&[1]), wait(60), hut(&[2]), MILLISECOND, hut(&[4]), wait(61), hut(&[8])]),
    "In `for_archive` a batch that is not full goes once its first reading has waited more than a minute."
)]
#[case::fresh_start(
    given(vec![hut(&[1]), wait(40), hut(&[1; 6]), hut(&[2; 3]), wait(40), hut(&[4]), wait(40), hut(&[8]), hut(&[16])]),
    "After each batch of `for_archive`, both the count and the wait begin again."
)]
#[case::two_stations(
    given(vec![hut(&[1; 3]), wait(40), arrive(&[(("beach", 2), 0); 3]), wait(40), arrive(&[(("beach", 4), 0)])]),
    "In `for_archive` each station fills a batch of its own."
)]
#[case::never_late(
    given(vec![watermark(4_000_000_000), arrive(&[(("hut", u64::MAX - 1), -9), (("hut", 1), 5_000_000_000)])]),
    "The global window of `for_archive` takes every timestamp, wherever the watermark is."
)]
#[case::generated(generated(events), "")]
fn archive(#[case] inputs: Inputs<Vec<Event<Rain>>>, #[case] why: &str) {
    archive_kata().check(inputs, why);
}

#[rstest]
#[case::radio_example(
    given(vec![hut(&[1]), hut(&[2, 2, 2, 2]), hut(&[4]), wait(90), wait(600)]),
    "`for_radio` sends a station's first upload at once, and then its total so far when there is both enough news and enough time gone by."
)]
#[case::too_few(
    given(vec![hut(&[0]), hut(&[0, 1]), wait(86_400), hut(&[2]), hut(&[4])]),
    "After its first message, `for_radio` waits for three new readings, however long that takes."
)]
#[case::ten_minutes(
    given(vec![hut(&[1]), wait(700), hut(&[2; 300]), wait(600), hut(&[4]), MILLISECOND, hut(&[8])]),
    "In `for_radio` the first new reading waits more than ten minutes, however many follow it."
)]
#[case::downpour(
    given(vec![hut(&[1]), hut(&[2; 1200]), hut(&[4])]),
    "In `for_radio` no number of readings makes up for the wait."
)]
#[case::only_the_first_is_urgent(
    given((1..=4).flat_map(|rain| [hut(&[rain]), hut(&[rain; 2]), hut(&[rain]), wait(601)])),
    "Only a station's very first upload goes at once in `for_radio`. The other rule holds for ever after."
)]
#[case::new_station(
    given(vec![hut(&[u64::MAX - 1]), watermark(4_000_000_000), arrive(&[(("beach", 2), -9), (("hut", 1), -9)])]),
    "In `for_radio` each station has a first message and a total of its own, and no reading is late."
)]
#[case::typical_radio(typical(events), "")]
#[case::generated_radio(generated(events), "")]
fn radio(#[case] inputs: Inputs<Vec<Event<Rain>>>, #[case] why: &str) {
    radio_kata().check(inputs, why);
}

fn archive_kata() -> Feed {
    let oracle = |events| {
        let is_due = |it: &Gauge, waited| it.new.len() >= 5 || waited > 60_000;
        expected(events, is_due, |it| it.new.iter().sum())
    };
    Kata::new(
        |pipeline, events| play(pipeline, events, for_archive),
        oracle,
    )
}

fn radio_kata() -> Feed {
    let oracle = |events| {
        let is_due = |it: &Gauge, waited| it.panes == 0 || (it.new.len() >= 3 && waited > 600_000);
        expected(events, is_due, |it| it.total)
    };
    Kata::new(|pipeline, events| play(pipeline, events, for_radio), oracle)
}

fn hut(upload: &[u64]) -> Event<Rain> {
    arrive(&Vec::from_iter(
        upload.iter().map(|&rain| (("hut", rain), 0)),
    ))
}

fn events(draw: &mut Draw) -> Vec<Event<Rain>> {
    let events = draw_events(draw, 60, |draw| {
        let station = if draw.bool() { draw.station() } else { "hut" };
        (station, draw.int(0..=1 << 56))
    });
    draw_waits(draw, events, &[60, 600])
}

#[derive(Default)]
struct Gauge {
    total: u64,
    /// The readings since the last pane, and the clock's milliseconds at the first of them.
    new: Vec<u64>,
    since: u128,
    panes: u32,
}

/// `is_due` gets a gauge that has new readings, and the milliseconds that they have waited.
fn expected(
    events: Vec<Event<Rain>>,
    is_due: fn(&Gauge, u128) -> bool,
    result: fn(&Gauge) -> u64,
) -> Vec<Fired<Rain>> {
    let (mut gauges, mut panes, mut clock) = (BTreeMap::<&str, Gauge>::new(), Vec::new(), 0);
    for step in 0..=events.len() {
        match events.get(step) {
            Some(Event::Wait(time)) => clock += time.as_millis(),
            Some(Event::Arrive(readings)) => {
                for &((station, rain), _) in readings {
                    let gauge = gauges.entry(station).or_default();
                    if gauge.new.is_empty() {
                        gauge.since = clock;
                    }
                    gauge.new.push(rain);
                    gauge.total += rain;
                }
            }
            _ => {}
        }
        for (&station, gauge) in &mut gauges {
            let timing = match step == events.len() {
                true => Timing::OnTime,
                false if !gauge.new.is_empty() && is_due(gauge, clock - gauge.since) => {
                    Timing::Early
                }
                false => continue,
            };
            let pane = Some(Pane {
                index: gauge.panes,
                timing,
            });
            panes.push(Fired::new(
                step,
                Window::GLOBAL,
                pane,
                (station, result(gauge)),
            ));
            gauge.panes += 1;
            gauge.new.clear();
        }
    }
    panes
}
