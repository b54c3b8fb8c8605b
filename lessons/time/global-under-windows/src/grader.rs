use std::collections::BTreeMap;

use checks::{check_flood, prelude::*, stream::placed};
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::task::{at_visits, per_minute};
use Event::{Reading, Visit};

/// Both inputs in one list, so that a failure can shrink them together.
#[derive(Clone, Copy, Debug)]
enum Event {
    Reading {
        celsius: i32,
        time: Timestamp,
    },
    Visit {
        station: &'static str,
        time: Timestamp,
    },
}

#[rstest]
#[case::example(
    events(&[(3, 10), (5, 50), (4, 130)], &[]),
    "per_minute gives one count in each minute that has readings, and nothing for the others."
)]
#[case::typical(typical(readings), "")]
#[case::on_the_boundary(events(&[(1, 59), (1, 60), (1, 0), (1, -1)], &[]), "per_minute starts a minute at every multiple of 60s, before time zero too.")]
#[case::any_temperature(
    events(&[(0, 5), (0, 5), (i32::MIN, 6), (i32::MAX, 4_000_000_000)], &[]),
    "per_minute counts every reading, whatever it says and however often."
)]
#[case::empty_input(events(&[], &[]), "Without readings, per_minute has no window to put a count in.")]
#[case::large_input(given((0..2_000).map(|n| reading_at(n * 7 % 601))), "per_minute gives one count for each minute, however many workers saw it.")]
#[case::generated(generated(readings), "")]
fn counts(#[case] inputs: Inputs<Vec<Event>>, #[case] why: &str) {
    let answer = |pipeline: &Pipeline, events| placed(per_minute(inputs_of(pipeline, events).0));
    Kata::new(answer, expected_counts).check(inputs, why);
}

#[rstest]
#[case::example_visits(
    events(&[(3, 10), (5, 50), (4, 130)], &[("hut", 30), ("beach", 90)]),
    "at_visits answers every visit with the count of its own minute, even a silent one. The answer is in that minute, with the visit's timestamp."
)]
#[case::typical_visits(typical(readings_and_visits), "")]
#[case::no_readings(events(&[], &[("hut", 30)]), "at_visits matters most when the whole network is down.")]
#[case::no_visits(events(&[(3, 10)], &[]), "at_visits answers only where someone asks.")]
#[case::repeated_visits(
    events(&[(3, 10)], &[("hut", 20), ("hut", 20), ("beach", 40)]),
    "at_visits gives each visit its own answer, and visits are not readings."
)]
#[case::visits_on_the_boundary(
    events(&[(3, 59), (3, 60), (3, 61), (3, -60)], &[("hut", 60), ("beach", -1)]),
    "at_visits must cut the visits and the readings into the same minutes."
)]
#[case::busy_minute(given([vec![reading_at(5); 1_000], vec![visit_at("hut", 30)]].concat()), "at_visits reports the whole count, however busy the minute was.")]
#[case::generated_visits(generated(readings_and_visits), "")]
fn visits(#[case] inputs: Inputs<Vec<Event>>, #[case] why: &str) {
    visits_kata().check(inputs, why);
}

#[test]
fn flood() {
    let time = Timestamp::from_seconds(5);
    let readings = move |pipeline: &Pipeline, count| {
        let readings = pipeline.apply(Create::of(vec![1; count]));
        readings.apply(WithTimestamps::of(move |_: &i32| time))
    };
    case(|| {
        check_flood("per_minute", &|pipeline, count| {
            per_minute(readings(pipeline, count))
        })?;
        check_flood("at_visits", &|pipeline, count| {
            let visits = stamped(pipeline, vec![("hut", time)]);
            at_visits(readings(pipeline, count), visits).apply(Values::create())
        })
    });
}

#[test]
fn visits_need_only_counts() {
    let mut events = Vec::from_iter((0..2_000).map(|n| reading_at(n % 120)));
    events.push(visit_at("hut", 30));
    let budget = Budget::on_workers(8)
        .values_crossed(200)
        .accumulator_size(400);
    visits_kata().check_cost(events, budget, "at_visits needs one number for each minute, worked out in the same run. The readings can stay where they are.");
}

type Answered = ((&'static str, u64), Window, Timestamp);

fn visits_kata() -> Kata<Vec<Event>, Answered> {
    let answer = |pipeline: &Pipeline, events| {
        let (readings, visits) = inputs_of(pipeline, events);
        placed(at_visits(readings, visits))
    };
    Kata::new(answer, expected_visits)
}

fn events(readings: &[(i32, i64)], visits: &[(&'static str, i64)]) -> Inputs<Vec<Event>> {
    let readings = readings.iter().map(|&(celsius, second)| Reading {
        celsius,
        time: Timestamp::from_seconds(second),
    });
    let visits = visits
        .iter()
        .map(|&(station, second)| visit_at(station, second));
    given(readings.chain(visits))
}

fn reading_at(second: i64) -> Event {
    let time = Timestamp::from_seconds(second);
    Reading { celsius: 1, time }
}

fn visit_at(station: &'static str, second: i64) -> Event {
    let time = Timestamp::from_seconds(second);
    Visit { station, time }
}

fn readings(draw: &mut Draw) -> Vec<Event> {
    draw.list(|draw| Reading {
        celsius: draw.i32(),
        time: draw.time(150),
    })
}

/// No typical visit falls in a silent minute.
fn readings_and_visits(draw: &mut Draw) -> Vec<Event> {
    let mut events = readings(draw);
    for (station, time) in draw.list_of(0..=6, |draw| (draw.station(), draw.time(150))) {
        events.push(Visit { station, time });
        events.extend(draw.is_typical().then_some(Reading { celsius: 1, time }));
    }
    events
}

fn inputs_of(
    pipeline: &Pipeline,
    events: Vec<Event>,
) -> (PCollection<i32>, PCollection<&'static str>) {
    let (mut readings, mut visits) = (Vec::new(), Vec::new());
    for event in events {
        match event {
            Reading { celsius, time } => readings.push((celsius, time)),
            Visit { station, time } => visits.push((station, time)),
        }
    }
    (stamped(pipeline, readings), stamped(pipeline, visits))
}

fn stamped<T: Element>(pipeline: &Pipeline, rows: Vec<(T, Timestamp)>) -> PCollection<T> {
    pipeline
        .apply(Create::of(rows))
        .apply(WithTimestamps::of(|row: &(T, Timestamp)| row.1))
        .apply(Map::new(|row: (T, Timestamp)| row.0))
}

fn minute_of(time: Timestamp) -> Window {
    let start = time.seconds().div_euclid(60) * 60;
    let [start, end] = [start, start + 60].map(Timestamp::from_seconds);
    Window { start, end }
}

fn tally(events: &[Event]) -> BTreeMap<Window, u64> {
    let mut counts = BTreeMap::new();
    for event in events {
        if let Reading { time, .. } = *event {
            *counts.entry(minute_of(time)).or_default() += 1;
        }
    }
    counts
}

fn expected_counts(events: Vec<Event>) -> Vec<(u64, Window, Timestamp)> {
    let place = |(minute, count): (Window, u64)| (count, minute, minute.last_moment());
    tally(&events).into_iter().map(place).collect()
}

fn expected_visits(events: Vec<Event>) -> Vec<Answered> {
    let counts = tally(&events);
    let answer = |event| {
        let Visit { station, time } = event else {
            return None;
        };
        let minute = minute_of(time);
        let count = counts.get(&minute).copied().unwrap_or(0);
        Some(((station, count), minute, time))
    };
    events.into_iter().filter_map(answer).collect()
}
