use checks::{prelude::*, stream::placed};
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::task::apply_transform;

type Reading = (&'static str, i32, Timestamp);
type Placed = ((&'static str, u64), Window, Timestamp);

#[rstest]
#[case::example(
    at(&[("hut", -1, 0.0), ("hut", -3, 7.0), ("hut", -2, 25.0)]),
    "A spell's window runs from its first frost reading until ten seconds after its last."
)]
#[case::typical(typical(readings), "")]
#[case::example_with_the_beach(
    at(&[("hut", -1, 0.0), ("beach", -2, 5.0), ("hut", -3, 7.0), ("hut", -2, 25.0)]),
    "Each station has its own spells. Frost at one never lengthens a spell at another."
)]
#[case::overlap(at(&[("hut", -1, 0.0), ("hut", -1, 9.999)]), "Windows that share even one millisecond become one.")]
#[case::touch(at(&[("hut", -1, 0.0), ("hut", -1, 10.0)]), "A window excludes its end, so it shares no moment with one that starts there.")]
#[case::bridge(
    at(&[("hut", -1, 0.0), ("hut", -2, 16.0), ("hut", -3, 8.0)]),
    "A reading that arrives last can join two spells into one."
)]
#[case::mild_readings(
    at(&[("hut", -1, 0.0), ("hut", 2, 3.0), ("hut", -1, 6.0), ("hut", 4, 14.0), ("hut", -1, 22.0), ("beach", 9, 0.0)]),
    "A mild reading plays no part: it does not start, lengthen, join or end a spell."
)]
#[case::zero_degrees(at(&[("hut", 0, 0.0)]), "Frost means below zero.")]
#[case::repeats_and_extremes(
    at(&[("hut", i32::MIN, -4.0), ("hut", i32::MIN, -4.0), ("hut", -1, 4e9)]),
    "Equal readings at one moment both count, and a spell can lie anywhere in time."
)]
#[case::empty_input(at(&[]), "No readings open no windows.")]
#[case::large_input(
    given((0..2_000).map(|n| ("airport", -1, Timestamp::from_seconds(n * 7 % 2_000 * 9)))),
    "A spell has no longest length, and its readings can be on any worker in any order."
)]
#[case::busy_spell(given(vec![("hut", -1, Timestamp::from_seconds(3)); 65_537]), "A spell can have more readings than a u16 can count.")]
#[case::generated(generated(readings), "")]
fn answer(#[case] inputs: Inputs<Vec<Reading>>, #[case] why: &str) {
    let answer = |input: PCollection<Reading>| {
        let readings = input
            .apply(WithTimestamps::of(|reading: &Reading| reading.2))
            .apply(Map::new(|(station, celsius, _): Reading| {
                (station, celsius)
            }));
        placed(apply_transform(readings))
    };
    Kata::transform(answer, expected).check(inputs, why);
}

fn at(readings: &[(&'static str, i32, f64)]) -> Inputs<Vec<Reading>> {
    given(readings.iter().map(|&(station, celsius, seconds)| {
        (
            station,
            celsius,
            Timestamp::from_millis((seconds * 1000.0).round() as i64),
        )
    }))
}

fn readings(draw: &mut Draw) -> Vec<Reading> {
    draw.list(|draw| (draw.station(), celsius(draw), draw.time(60)))
}

/// Two readings in three are frost.
fn celsius(draw: &mut Draw) -> i32 {
    match draw.one_of(&[true, true, false]) {
        true => draw.int(i32::MIN..=-1),
        false => draw.int(0..=i32::MAX),
    }
}

fn expected(mut readings: Vec<Reading>) -> Vec<Placed> {
    readings.retain(|reading| reading.1 < 0);
    readings.sort_by_key(|&(station, _, time)| (station, time));
    let same_spell = |a: &Reading, b: &Reading| a.0 == b.0 && b.2.millis() - a.2.millis() < 10_000;
    let place = |spell: &[Reading]| {
        let (station, _, start) = spell[0];
        let end = Timestamp::from_millis(spell[spell.len() - 1].2.millis() + 10_000);
        let window = Window { start, end };
        ((station, spell.len() as u64), window, window.last_moment())
    };
    readings.chunk_by(same_spell).map(place).collect()
}
