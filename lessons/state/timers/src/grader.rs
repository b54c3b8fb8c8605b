use std::collections::{BTreeMap, BTreeSet};

use checks::prelude::*;
use checks::stream::{Event, Fired, arrive, draw_events, play, watermark};
use checks::{Data, Value};
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::message::Message;
use crate::task::Relay;

type Reading = (&'static str, i32);
type Sent = (Timestamp, &'static str, Message);

fn hut(degrees: i32, second: i64) -> Event<Reading> {
    arrive(&[(("hut", degrees), second)])
}

#[rstest]
#[case::example(
    given(vec![hut(4, 1), hut(5, 2), hut(6, 3), hut(7, 8), watermark(20), watermark(70)]),
    "A batch goes when it has three readings, or 10 seconds after the one that started it. A station is silent 60 seconds after its newest reading."
)]
#[case::full_batch(
    given(vec![hut(3, 1), hut(1, 2), hut(3, 3), watermark(30)]),
    "A batch keeps the order of arrival. Once it has gone nothing is waiting, but its timer is still set unless you clear it."
)]
#[case::typical(
    typical(events),
    "Each reading is in one batch, no batch is empty, and a station is silent 60 seconds after its newest reading."
)]
#[case::empty_input(given(vec![watermark(100)]), "A station that has never sent anything has no state and no timers.")]
#[case::out_of_order(
    given(vec![hut(1, 30), watermark(41), hut(2, 5), watermark(80)]),
    "Silence counts from the newest timestamp, which need not be that of the last reading to arrive."
)]
#[case::deadline_stays(
    given(vec![hut(1, 5), hut(2, 9), watermark(16), hut(3, 20), hut(4, 17)]),
    "The reading that starts a batch fixes its deadline. Neither a newer nor an older one moves it."
)]
#[case::silent_once(
    given(vec![hut(1, 30), watermark(100), hut(2, 5), hut(3, 30), watermark(200)]),
    "A late reading goes in a batch, but only a newer one starts the wait for silence again."
)]
#[case::comes_back(
    given(vec![hut(1, 0), watermark(100), hut(2, 110), watermark(300), hut(3, 111)]),
    "Each reading that is newer than all before starts the wait again, even if it is late."
)]
#[case::two_stations(
    given(vec![arrive(&[(("hut", 1), 1), (("bay", 2), 2)]), hut(3, 3), watermark(50), hut(4, 55), watermark(70)]),
    "Each station has its own batch and its own timers."
)]
#[case::before_time_zero(
    given(vec![hut(i32::MIN, -100), watermark(-30), hut(i32::MAX, 0)]),
    "Any time can be a station's first, even one at or before zero."
)]
#[case::a_millisecond_newer(
    given(vec![hut(1, 5), Event::Arrive(vec![(("hut", 2), Timestamp::from_millis(5001))])]),
    "Timestamps count in milliseconds."
)]
#[case::generated(generated(events), "")]
fn answer(#[case] inputs: Inputs<Vec<Event<Reading>>>, #[case] why: &str) {
    Kata::new(|pipeline, events| play(pipeline, events, relayed), expected).check(inputs, why);
}

fn relayed(input: PCollection<Reading>) -> PCollection<Sent> {
    let with_time = |it: Windowed<(&'static str, Message)>| (it.timestamp, it.value.0, it.value.1);
    input
        .apply(ParDo::stateful(<Relay as Default>::default))
        .apply(Reify::windows())
        .apply(Map::new(with_time))
}

impl Data for Message {
    fn to_value(&self) -> Value {
        Value::Text(format!("{self:?}"))
    }
}

/// A station has one reading at most in each arrival. Typical readings are in order.
fn events(draw: &mut Draw) -> Vec<Event<Reading>> {
    let spread = draw.one_of(&[20, 100]);
    let mut events = draw_events(draw, spread, |draw| (draw.station(), draw.i32()));
    let mut newest = Timestamp::MIN;
    for event in &mut events {
        if let Event::Arrive(readings) = event {
            let mut stations = BTreeSet::new();
            readings.retain(|((station, _), _)| stations.insert(*station));
            for (_, time) in readings.iter_mut().filter(|_| draw.is_typical()) {
                newest = (newest + Duration::from_secs(1)).max(*time);
                *time = newest;
            }
        }
    }
    events
}

#[derive(Default)]
struct Station {
    waiting: Vec<i32>,
    deadline: Option<i64>,
    newest: Option<i64>,
    silent_at: Option<i64>,
}

fn expected(mut events: Vec<Event<Reading>>) -> Vec<Fired<Sent>> {
    let (mut now, mut results) = (i64::MIN, Vec::new());
    let mut stations = BTreeMap::<&str, Station>::new();
    events.push(Event::Watermark(Timestamp::MAX));
    for (step, event) in events.into_iter().enumerate() {
        let mut send = |name, message, millis| {
            let sent = (Timestamp::from_millis(millis), name, message);
            results.push(Fired::new(step, Window::GLOBAL, None, sent));
        };
        match event {
            Event::Watermark(time) => now = time.millis(),
            Event::Wait(_) => {}
            Event::Arrive(readings) => {
                for ((name, degrees), time) in readings {
                    let (station, time) = (stations.entry(name).or_default(), time.millis());
                    if station.newest < Some(time) {
                        (station.newest, station.silent_at) = (Some(time), Some(time + 60_000));
                    }
                    station.deadline.get_or_insert(time + 10_000);
                    station.waiting.push(degrees);
                    if station.waiting.len() == 3 {
                        station.deadline = None;
                        send(name, Message::Batch(station.waiting.split_off(0)), time);
                    }
                }
            }
        }
        for (name, station) in &mut stations {
            if let Some(time) = station.deadline.take_if(|time| *time < now) {
                send(name, Message::Batch(station.waiting.split_off(0)), time);
            }
            if let Some(time) = station.silent_at.take_if(|time| *time < now) {
                send(name, Message::Silent, time);
            }
        }
    }
    results
}
