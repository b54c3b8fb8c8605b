use std::collections::{BTreeMap, BTreeSet};

use checks::prelude::*;
use checks::stream::{Event, Fired, Firing, arrive, draw_events, play, watermark};
use checks::{Data, Value};
use mini_pipeline::{AtLeastOnce, prelude::*};
use rstest::rstest;

use crate::status::Status;
use crate::task;

type Station = &'static str;
type Reading = (Station, u64, i32);
type Script = Vec<Event<Reading>>;

fn hut(number: u64, degrees: i32, second: i64) -> Event<Reading> {
    arrive(&[(("hut", number, degrees), second)])
}

fn example() -> Script {
    vec![
        hut(1, 2, 10),
        hut(1, 2, 10),
        watermark(60),
        hut(2, -3, 40),
        watermark(180),
        hut(3, -8, 35),
    ]
}

#[rstest]
#[case::example(
    given(example()),
    "A row fires for each upload that adds to it, and on time. It counts each reading once, until the watermark is two minutes past its end."
)]
#[case::typical(typical(events), "")]
#[case::empty_input(given(vec![watermark(300)]), "With no readings there are no rows.")]
#[case::one_upload(
    given(vec![arrive(&[(("hut", 2, 4), 5), (("hut", 1, 4), 5), (("hut", 2, 4), 5), (("bay", 2, 4), 5)])]),
    "One upload gives one pane for each row. Only the same station and number make a copy."
)]
#[case::similar_names(
    given(vec![arrive(&[(("hut1", 1, 4), 5), (("hut", 11, 4), 5), (("hut ", 11, 4), 5), ((" hut", 11, 4), 5), (("1hut", 1, 4), 5), (("Hut", 11, 4), 5), (("the mast on the north face of the ridge, 1", 1, 4), 5), (("the mast on the north face of the ridge, 2", 1, 4), 5)])]),
    "None of these is a copy, although their stations and numbers read alike when they are run together."
)]
#[case::late_copy(
    given(vec![hut(1, 2, 10), hut(2, 5, 20), watermark(179), hut(1, 2, 10)]),
    "A minute must know its readings for as long as it takes late ones. A copy gives no pane."
)]
#[case::number_used_again(
    given(vec![hut(1, 2, -1), hut(1, 2, 0), hut(1, 2, 60), hut(1, 2, -1)]),
    "The same number in another minute is a new reading."
)]
#[case::last_chance(
    given(vec![Event::Watermark(Timestamp::from_millis(179_999)), hut(1, 3, 0), hut(2, 4, 1), hut(4, 2, 2), watermark(180), hut(3, 1, 59)]),
    "Each late upload fires at once, until the watermark is a full two minutes past the minute's end."
)]
#[case::extremes(
    given(vec![hut(0, i32::MAX, 1), hut(u64::MAX, i32::MIN, 2), hut(1 << 32, 0, 3), hut(1 << 63, 0, 4), hut(1, 0, 5)]),
    "Any u64 can be a reading's number, and any i32 its degrees."
)]
#[case::busy_minute(
    exactly(vec![arrive(&Vec::from_iter((0..600).map(|number| (("hut", number, 4), 5)))), hut(0, 4, 5)]),
    "A minute can have any number of readings, and a copy can come after all of them."
)]
#[case::generated(generated(events), "")]
fn rows(#[case] inputs: Inputs<Script>, #[case] why: &str) {
    let answer = |input: PCollection<Reading>| task::rows(input.apply(AtLeastOnce::delivery()));
    Kata::new(
        move |pipeline, events| play(pipeline, events, answer),
        expected_rows,
    )
    .check(inputs, why);
}

#[rstest]
#[case::status_example(
    given(example()),
    "A station is online from its first reading, and silent once the watermark passes 90 seconds after its newest. Only changes are reported."
)]
#[case::typical_statuses(typical(events), "")]
#[case::just_in_time(
    given(vec![hut(1, 2, -100), watermark(-10), hut(2, 2, -10), Event::Watermark(Timestamp::from_millis(80_001)), hut(3, 2, 81)]),
    "A station is silent as soon as the watermark is more than 90 seconds past its newest reading, and no sooner."
)]
#[case::out_of_order(
    given(vec![hut(2, 2, 50), hut(1, 2, 10), watermark(120), arrive(&[(("hut", 4, 2), 130), (("hut", 3, 2), 125)])]),
    "Silence counts from the newest timestamp, which need not be that of the last reading to arrive."
)]
#[case::no_sign_of_life(
    given(vec![hut(2, 2, 50), watermark(150), hut(2, 2, 50), hut(1, 2, 10), hut(3, 2, 50)]),
    "Only a reading that is newer than all of a station's others brings it back."
)]
#[case::too_late_for_a_row(
    given(vec![hut(1, 2, 10), watermark(500), hut(2, 2, 20), hut(3, 2, 490)]),
    "A newer reading brings a station back however late it is, even if silence follows at once."
)]
#[case::two_stations(
    given(vec![arrive(&[(("hut", 1, 2), 10), (("bay", 1, 2), 10)]), hut(2, 2, 70), watermark(120), hut(3, 2, 130)]),
    "Each station has its own status, and that outlasts any one minute."
)]
#[case::generated_statuses(generated(events), "")]
fn statuses(#[case] inputs: Inputs<Script>, #[case] why: &str) {
    let answer = |input: PCollection<Reading>| task::statuses(input.apply(AtLeastOnce::delivery()));
    Kata::new(
        move |pipeline, events| play(pipeline, events, answer),
        expected_statuses,
    )
    .check(inputs, why);
}

impl Data for Status {
    fn to_value(&self) -> Value {
        Value::Text(format!("{self:?}"))
    }
}

/// What a reading has in common with its copies alone.
fn id(((station, number, _), time): (Reading, Timestamp)) -> (Station, u64, i64) {
    (station, number, time.seconds().div_euclid(60))
}

fn events(draw: &mut Draw) -> Script {
    let reading = |draw: &mut Draw| (draw.station(), draw.int(0..=u64::MAX), draw.i32());
    let mut events = draw_events(draw, 150, reading);
    if !draw.is_typical() {
        events.truncate(7);
    }
    let mut earlier = Vec::new();
    for event in &mut events {
        let Event::Arrive(readings) = event else {
            continue;
        };
        for element in readings {
            if !earlier.is_empty() && draw.one_of(&[false, false, true]) {
                *element = draw.one_of(&earlier);
            }
            match earlier.iter().find(|first| id(**first) == id(*element)) {
                Some(first) => *element = *first,
                None => earlier.push(*element),
            }
        }
    }
    events
}

fn expected_rows(events: Script) -> Vec<Fired<(Station, (u64, i32))>> {
    let firing = Firing {
        size: 60,
        early: Some(1),
        lateness: 120,
    };
    let panes_of = |station| {
        let (mut own, mut seen) = (events.clone(), BTreeSet::new());
        for event in &mut own {
            if let Event::Arrive(readings) = event {
                readings.retain(|&element| id(element).0 == station && seen.insert(id(element)));
            }
        }
        firing.panes(&own, |all, _| {
            let lowest = all.iter().map(|reading| reading.2).fold(i32::MAX, Ord::min);
            (station, (all.len() as u64, lowest))
        })
    };
    let mut stations = BTreeSet::new();
    for event in &events {
        if let Event::Arrive(readings) = event {
            stations.extend(readings.iter().map(|&element| id(element).0));
        }
    }
    stations.into_iter().flat_map(panes_of).collect()
}

fn expected_statuses(mut events: Script) -> Vec<Fired<(Station, Status)>> {
    let (mut now, mut changes) = (Timestamp::MIN, Vec::new());
    let (mut newest, mut online) = (BTreeMap::new(), BTreeSet::new());
    events.push(Event::Watermark(Timestamp::MAX));
    for (step, event) in events.into_iter().enumerate() {
        let mut report = |change| changes.push(Fired::new(step, Window::GLOBAL, None, change));
        match event {
            Event::Watermark(time) => now = time,
            Event::Wait(_) => {}
            Event::Arrive(readings) => {
                for ((station, ..), time) in readings {
                    if newest.get(station) < Some(&time) {
                        newest.insert(station, time);
                        if online.insert(station) {
                            report((station, Status::Online));
                        }
                    }
                }
            }
        }
        for (&station, &time) in &newest {
            if time.millis() + 90_000 < now.millis() && online.remove(station) {
                report((station, Status::SilentSince(time)));
            }
        }
    }
    changes
}
