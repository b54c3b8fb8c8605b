use std::collections::BTreeMap;

use checks::{mismatch, prelude::*};
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::model::Sensor;
use crate::task::{SensorCoder, apply_transform};

type Rows = Vec<(Sensor, i32)>;

const CODER: &dyn Coder<Sensor> = &SensorCoder;

#[rstest]
#[case::example(
    rows(&[("Hut", "a", -4), ("bay", "a", 12), ("hut", "A", 3)]),
    "Each sensor gets one row. A runner may keep any spelling of a key, so the label is in lower case."
)]
#[case::typical(typical(readings), "")]
#[case::empty_input(rows(&[]), "With no readings there is no sensor to report on.")]
#[case::extremes(
    rows(&[("bay", "a", i32::MIN), ("bay", "a", i32::MAX)]),
    "The gap between two readings can be too large for an i32, though never for a u32."
)]
#[case::other_letters(
    rows(&[("Île", "a", 1), ("île", "a", 5)]),
    "Only the letters A to Z have their case ignored, in a sensor and in its label."
)]
#[case::same_label(
    rows(&[("a/b", "c", 1), ("a", "b/c", 5)]),
    "Two sensors can share a label and still differ. The key is the sensor."
)]
#[case::generated(generated(readings), "")]
fn answer(#[case] inputs: Inputs<Rows>, #[case] why: &str) {
    Kata::transform(apply_transform, expected).check(inputs, why);
}

#[test]
fn combines() {
    let budget = Budget::on_workers(4)
        .values_crossed(40)
        .accumulator_size(400);
    let why = "On a cluster, all that crosses goes over the network. A worker need only send each sensor's extremes.";
    let input = Vec::from_iter((0..900).map(|n| (Sensor::new("bay", ["a", "b"][n % 2]), n as i32)));
    Kata::transform(apply_transform, expected).check_cost(input, budget, why);
}

#[rstest]
#[case::plain_bytes(
    "hut",
    "a",
    "Each text is its length in four bytes, the high one first, and then its UTF-8."
)]
#[case::capitals(
    "Hut",
    "A",
    "A runner groups by the key's bytes. This sensor equals the one spelled hut, a, so it needs the same bytes to share its row."
)]
#[case::beyond_ascii(
    "Île",
    "東",
    "Î and î make different sensors, so they need different bytes. A length counts bytes, and not characters."
)]
#[case::empty_texts("", "", "An empty text still has its length.")]
#[case::empty_name("bay", "", "An empty name has its length, like any other.")]
#[case::empty_site("", "a", "An empty site has its length, like any other.")]
#[case::spaces(
    " bay",
    "a\0 ",
    "Every character is part of the key, even a space or a zero."
)]
#[case::every_letter(
    "@ABCDEFGHIJKLMNOPQRSTUVWXYZ[",
    "`az{\u{fffd}",
    "All the letters from A to Z are lowered, and every other character stays as it is."
)]
#[case::long_name("bay", &"x".repeat(70_000), "All four bytes of a length matter.")]
fn bytes(#[case] site: &str, #[case] name: &str, #[case] why: &str) {
    case(|| check_bytes(&Sensor::new(site, name), why));
}

#[test]
fn typical_bytes() {
    let why = "Every worker must write the same bytes for a sensor, and read them back.";
    case(|| (typical_inputs(sensor)?.iter()).try_for_each(|sensor| check_bytes(sensor, why)));
}

#[test]
fn damaged_bytes() {
    case(|| {
        let whole = agreed_bytes(&Sensor::new("hut", "ab"));
        let why = "Bytes can end anywhere, and a damaged length can be any u32.";
        for end in 0..whole.len() {
            decodes_to(&whole[..end], Err(DecodeError::Truncated), why)?;
        }
        for zeros in 4..8 {
            decodes_to(&vec![0; zeros], Err(DecodeError::Truncated), why)?;
        }
        decodes_to(&[0xff; 9], Err(DecodeError::Truncated), why)?;
        for byte in [0, 1, 2, 7, 8, 9] {
            let mut damaged = whole.clone();
            damaged[byte] = 1;
            decodes_to(&damaged, Err(DecodeError::Truncated), why)?;
        }
        let why = "The lengths say where a sensor ends, and these bytes go on.";
        (1..=9).try_for_each(|spare| {
            let bytes = [whole.clone(), vec![0; spare]].concat();
            decodes_to(&bytes, Err(DecodeError::Overlong), why)
        })
    });
}

fn rows(readings: &[(&str, &str, i32)]) -> Inputs<Rows> {
    let row = |&(site, name, celsius): &(&str, &str, i32)| (Sensor::new(site, name), celsius);
    given(readings.iter().map(row))
}

fn sensor(draw: &mut Draw) -> Sensor {
    let name = match draw.unusual() {
        true => draw.text(|_| true),
        false => draw.one_of(&["a", "A", "north"]).to_owned(),
    };
    Sensor::new(draw.station(), &name)
}

fn readings(draw: &mut Draw) -> Rows {
    draw.list(|draw| (sensor(draw), draw.i32()))
}

fn expected(readings: Rows) -> Vec<(String, u32)> {
    let mut extremes = BTreeMap::new();
    for (sensor, celsius) in readings {
        let key = [sensor.site, sensor.name].map(|text| text.to_ascii_lowercase());
        let (coldest, warmest) = extremes.entry(key).or_insert((celsius, celsius));
        (*coldest, *warmest) = (celsius.min(*coldest), celsius.max(*warmest));
    }
    let row = |(key, (coldest, warmest)): ([String; 2], (i32, i32))| {
        (key.join("/"), warmest.abs_diff(coldest))
    };
    extremes.into_iter().map(row).collect()
}

fn agreed_bytes(sensor: &Sensor) -> Vec<u8> {
    let framed = |text: &String| {
        let length = (text.len() as u32).to_be_bytes();
        [&length[..], &text.as_bytes().to_ascii_lowercase()].concat()
    };
    [&sensor.site, &sensor.name].map(framed).concat()
}

fn check_bytes(sensor: &Sensor, why: &str) -> Result<(), String> {
    let (agreed, got) = (agreed_bytes(sensor), CODER.encode(sensor));
    if got != agreed {
        let rows = [
            format!("{sensor:?}"),
            format!("{agreed:02x?}"),
            format!("{got:02x?}"),
        ];
        return Err(mismatch("This sensor is not encoded as agreed.", rows, why));
    }
    let why = "A key must mean the same after it is encoded and decoded.";
    decodes_to(&agreed, Ok(sensor.clone()), why)
}

fn decodes_to(
    bytes: &[u8],
    expected: Result<Sensor, DecodeError>,
    why: &str,
) -> Result<(), String> {
    let got = CODER.decode(bytes);
    if got == expected {
        return Ok(());
    }
    let rows = [
        format!("{bytes:02x?}"),
        format!("{expected:?}"),
        format!("{got:?}"),
    ];
    Err(mismatch(
        "These bytes do not decode as they should.",
        rows,
        why,
    ))
}
