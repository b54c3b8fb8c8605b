use std::collections::BTreeMap;

use checks::{Data, Value, prelude::*};
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::model::{Reading, Station};
use crate::task::apply_transform;

record!(Reading { celsius, time });

type Sent = (Station, Option<i32>, Timestamp);

#[rstest]
#[case::example(
    at(&[("hut", Some(4), 70_000), ("hut", Some(9), 10_000), ("bay", Some(20), 30_000)]),
    "Each station gets the reading that was taken last, with the time at which it was taken."
)]
#[case::typical(typical(messages), "")]
#[case::gap_comes_last(at(&[("hut", Some(4), 70_000), ("hut", None, 90_000)]), "A gap is no reading, so the one before it is still the latest, and keeps its own time.")]
#[case::only_gaps(at(&[("pole", None, 5_000), ("bay", Some(0), 0)]), "A station that measured nothing gets no row, but 0 degrees at time zero is a reading.")]
#[case::same_moment(at(&[("hut", Some(4), 70_000), ("hut", Some(6), 70_000), ("hut", Some(9), 1_000)]), "Of two readings from the same moment either will do, but a station gets just one.")]
#[case::a_millisecond_apart(at(&[("hut", Some(9), 1_001), ("hut", Some(5), 1_002), ("hut", Some(1), 1_000)]), "A millisecond later is later.")]
#[case::before_time_zero(at(&[("hut", Some(-3), -5_000), ("hut", Some(2), -8_000)]), "A station's latest reading can be from before time zero.")]
#[case::extremes(
    at(&[("hut", Some(i32::MIN), 9_000_000_000_001), ("hut", Some(1), 9_000_000_000_000), ("bay", Some(i32::MAX), -9_000_000_000_000)]),
    "Any i32 is a reading, in any century."
)]
#[case::empty_input(at(&[]), "With no messages there is no station to give a row.")]
#[case::generated(generated(messages), "")]
fn answer(#[case] inputs: Inputs<Vec<Sent>>, #[case] why: &str) {
    kata().check(inputs, why);
}

#[test]
fn cost() {
    let message = |n: i32| {
        let time = Timestamp::from_seconds((n * 7 % 1_201).into());
        (["bay", "hut", "pole"][n as usize % 3], Some(n % 41), time)
    };
    let budget = Budget::on_workers(8)
        .values_crossed(24)
        .accumulator_size(400);
    let why = "A worker needs to keep and hand on only one reading for each station.";
    kata().check_cost(Vec::from_iter((0..1_200).map(message)), budget, why);
}

fn kata() -> Kata<Vec<Sent>, (Station, Reading)> {
    let answer = |input: PCollection<Sent>| {
        let stamped = input.apply(WithTimestamps::of(|sent: &Sent| sent.2));
        apply_transform(stamped.apply(Map::new(|sent: Sent| (sent.0, sent.1))))
    };
    Kata::transform(answer, expected).asserting(|messages, actual, expected| {
        let rows = latest(messages);
        let settled = actual.into_iter().map(|row| with_tie_settled(row, &rows));
        assert_contains_in_any_order(settled, expected);
    })
}

/// Any row that ties for latest stands for the one that the oracle chose.
fn with_tie_settled(row: Value, latest: &[Vec<(Station, Reading)>]) -> Value {
    let is_it = |other: &(Station, Reading)| other.to_value().to_string() == row.to_string();
    let tied = latest.iter().find(|tied| tied.iter().any(is_it));
    tied.map_or(row, |tied| tied[0].to_value())
}

/// For each station, all the rows that share its latest time.
fn latest(messages: &[Sent]) -> Vec<Vec<(Station, Reading)>> {
    let mut stations = BTreeMap::<Station, Vec<(Station, Reading)>>::new();
    for &(station, celsius, time) in messages {
        let Some(celsius) = celsius else { continue };
        let rows = stations.entry(station).or_default();
        rows.retain(|row| row.1.time >= time);
        if rows.iter().all(|row| row.1.time == time) {
            rows.push((station, Reading { celsius, time }));
        }
    }
    Vec::from_iter(stations.into_values())
}

fn expected(messages: Vec<Sent>) -> Vec<(Station, Reading)> {
    Vec::from_iter(latest(&messages).iter().map(|tied| tied[0]))
}

/// Messages whose times are in milliseconds.
fn at(messages: &[(Station, Option<i32>, i64)]) -> Inputs<Vec<Sent>> {
    let stamp = |&(station, celsius, millis)| (station, celsius, Timestamp::from_millis(millis));
    given(messages.iter().map(stamp))
}

fn messages(draw: &mut Draw) -> Vec<Sent> {
    draw.list(|draw| {
        (
            draw.station(),
            (!draw.unusual()).then_some(draw.i32()),
            draw.time(150),
        )
    })
}
