//! Made-up lines: four stations over three days, with about one line in a hundred bad.

use mini_pipeline::prelude::*;

const SEED: u64 = 1;
const SHARES: u64 = 64;
/// 2026-01-01, 00:00 UTC.
const START: u64 = 1_767_225_600;
/// Each station's name and its usual temperature.
const STATIONS: [(&str, f64); 4] = [
    ("beach", 24.0),
    ("harbour", 11.0),
    ("hut", 2.0),
    ("summit", -15.0),
];

/// Only the shares' numbers are stored. Each line is made when a worker is ready for it.
pub fn lines(pipeline: &Pipeline, count: u64) -> PCollection<String> {
    let shares = pipeline.apply(Create::of(0..SHARES));
    shares.apply(FlatMap::new(move |share: u64| {
        (share..count).step_by(SHARES as usize).map(line)
    }))
}

/// The line depends on its number alone, so every run sees the same input.
fn line(number: u64) -> String {
    let mut dice = scramble(number.wrapping_add(SEED));
    let mut roll = |sides: u64| {
        let face = dice % sides;
        dice /= sides;
        face
    };
    let (station, usual) = STATIONS[roll(STATIONS.len() as u64) as usize];
    let time = START + roll(3 * 86_400);
    let celsius = usual + (roll(81) + roll(81)) as f64 / 10.0 - 8.0;
    match roll(600) {
        0 => format!("{station},{time}"),
        1 => format!("{station},{time},{celsius:.0},5"),
        2 => format!("{station},{time},NaN"),
        3 => format!("{station},{time},-999"),
        4 => format!("{station},{time}000,{celsius:.1}"),
        5 => format!("{station}\0,{time},{celsius:.1}"),
        6 => String::new(),
        7 => "Station,Time,Celsius".to_owned(),
        8..40 => format!("{},{time},{celsius:.1}", station.to_uppercase()),
        40..70 => format!(" {station} , {time} ,\t{celsius:.1} "),
        _ => format!("{station},{time},{celsius:.1}"),
    }
}

/// Turns neighbouring numbers into unrelated ones.
fn scramble(number: u64) -> u64 {
    (0..3).fold(number, |bits, _| {
        let spread = bits.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        spread ^ (spread >> 32)
    })
}
