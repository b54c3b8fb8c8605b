use std::collections::HashSet;

use checks::prelude::*;
use checks::stream::{Event, Fired, arrive, draw_events, play, watermark};
use mini_pipeline::{AtLeastOnce, prelude::*};
use rstest::rstest;

use crate::task::apply_transform;

type Reading = (&'static str, u64, i32);

const HOUR: i64 = 3600;

#[rstest]
#[case::example(
    given(vec![arrive(&[(("hut", 2, -3), 20)]), arrive(&[(("hut", 1, 0), 10)]), arrive(&[(("hut", 2, -3), 20)]), arrive(&[(("hut", 2, 5), 3610)])]),
    "Each reading comes out when it first arrives, with its own timestamp. Only the same station, number and hour make a copy."
)]
#[case::typical(typical(events), "")]
#[case::empty_input(given(vec![watermark(HOUR)]), "With no readings, nothing comes out.")]
#[case::copies_together(
    given(vec![arrive(&[(("hut", 1, 4), 5), (("hut", 1, 4), 5), (("hut", 1, 4), 5)])]),
    "A reading and its copies may arrive together."
)]
#[case::overtaken(
    given(vec![arrive(&[(("hut", 9, 4), 90)]), arrive(&[(("hut", 8, 4), 80)]), arrive(&[(("hut", 9, 4), 90)])]),
    "Readings and their copies come in any order, so neither the last number nor the highest tells which have been seen."
)]
#[case::only_the_number_differs(
    given(vec![arrive(&[(("hut", 1, 4), 5)]), arrive(&[(("hut", 2, 4), 5)])]),
    "Readings with different numbers are different, even if all else is the same."
)]
#[case::two_stations(
    given(vec![arrive(&[(("hut", 1, 4), 5)]), arrive(&[(("Hut", 1, 4), 5)])]),
    "Each station has its own numbers."
)]
#[case::similar_names(
    given(vec![arrive(&[(("hut1", 1, 4), 5), (("hut", 11, 4), 5), (("hut ", 11, 4), 5), ((" hut", 11, 4), 5), (("1hut", 1, 4), 5), (("Hut", 11, 4), 5), (("the mast on the north face of the ridge, 1", 1, 4), 5), (("the mast on the north face of the ridge, 2", 1, 4), 5)])]),
    "None of these is a copy, although their stations and numbers read alike when they are run together."
)]
#[case::next_hour(
    given(vec![arrive(&[(("hut", 1, 4), -1)]), arrive(&[(("hut", 1, 4), 0)]), arrive(&[(("hut", 1, 4), HOUR)]), arrive(&[(("hut", 1, 4), -1)])]),
    "The numbers start again each hour, so each hour needs its own state."
)]
#[case::copy_at_the_last_moment(
    given(vec![arrive(&[(("hut", 1, 4), 0)]), Event::Watermark(Timestamp::from_millis(3_599_999)), arrive(&[(("hut", 1, 4), 0)])]),
    "A reading must be remembered for all of its hour."
)]
#[case::expired(
    given(vec![Event::Watermark(Timestamp::from_millis(3_599_999)), arrive(&[(("hut", 1, 4), 0)]), watermark(HOUR), arrive(&[(("hut", 1, 4), 0), (("hut", 2, 4), 9)])]),
    "An hour takes readings until the watermark reaches its end. Then its state is gone, and it takes none."
)]
#[case::extreme_numbers(
    given(vec![arrive(&[(("hut", 0, 4), 5)]), arrive(&[(("hut", 1, 4), 5), (("hut", 1 << 32, 4), 5), (("hut", 1 << 63, 4), 5), (("hut", u64::MAX, 4), 5)]), arrive(&[(("hut", 0, 4), 5), (("hut", u64::MAX, 4), 5)])]),
    "Any u64 can be a reading's number, even 0."
)]
#[case::long_memory(
    exactly(vec![arrive(&Vec::from_iter((0..1100).map(|number| (("hut", number, 4), 5)))), arrive(&Vec::from_iter((0..1100).step_by(99).map(|number| (("hut", number, 4), 5))))]),
    "A copy can come after any number of other readings of its hour."
)]
#[case::generated(generated(events), "")]
fn answer(#[case] inputs: Inputs<Vec<Event<Reading>>>, #[case] why: &str) {
    Kata::new(
        |pipeline, events| play(pipeline, events, from_a_queue),
        expected,
    )
    .check(inputs, why);
}

/// Each result beside its timestamp.
fn from_a_queue(input: PCollection<Reading>) -> PCollection<(Reading, Timestamp)> {
    let results = apply_transform(input.apply(AtLeastOnce::delivery()));
    let with_time = |it: Windowed<Reading>| (it.value, it.timestamp);
    results.apply(Reify::windows()).apply(Map::new(with_time))
}

fn hour_of(time: Timestamp) -> i64 {
    time.seconds().div_euclid(HOUR)
}

fn events(draw: &mut Draw) -> Vec<Event<Reading>> {
    let spread = if draw.is_typical() { 600 } else { HOUR };
    let reading = |draw: &mut Draw| (draw.station(), draw.int(0..=u64::MAX), draw.i32());
    let mut events = draw_events(draw, spread, reading);
    let mut earlier: Vec<(Reading, Timestamp)> = Vec::new();
    for event in &mut events {
        let Event::Arrive(readings) = event else {
            continue;
        };
        for element in readings {
            let id = |((station, number, _), time): (Reading, _)| (station, number, hour_of(time));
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

fn expected(events: Vec<Event<Reading>>) -> Vec<Fired<(Reading, Timestamp)>> {
    let (mut now, mut seen, mut results) = (Timestamp::MIN, HashSet::new(), Vec::new());
    for (step, event) in events.into_iter().enumerate() {
        match event {
            Event::Watermark(time) => now = time,
            Event::Wait(_) => {}
            Event::Arrive(readings) => {
                for (reading @ (station, number, _), time) in readings {
                    let hour = hour_of(time);
                    let [start, end] =
                        [hour, hour + 1].map(|it| Timestamp::from_seconds(it * HOUR));
                    if now < end && seen.insert((station, number, hour)) {
                        results.push(Fired::new(
                            step,
                            Window { start, end },
                            None,
                            (reading, time),
                        ));
                    }
                }
            }
        }
    }
    results
}
