// The starter's accumulator is `()`.
#![allow(clippy::unit_arg, clippy::let_unit_value)]

use std::cmp::Ordering;

use checks::{mismatch, prelude::*};
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::task::SeenFn;

type Accumulator = <SeenFn as CombineFn<i16>>::Accumulator;

#[rstest]
#[case::example(vec![21, -2, 21], "Another SDK may read these bytes, so each one must be as agreed. Equal sets give equal bytes.")]
#[case::one_element(vec![300], "A temperature takes two bytes, the high one first.")]
#[case::empty_input(vec![], "A worker that saw nothing still sends its accumulator, with a count of 0.")]
#[case::extremes(vec![i16::MAX, 0, i16::MIN, -1], "Every i16 must make the trip, and the order is that of the numbers.")]
#[case::large_input(
    many_temperatures(),
    "The count must be exact, up to all 65,536 temperatures."
)]
fn bytes(#[case] readings: Vec<i16>, #[case] why: &str) {
    case(|| check_bytes(&readings, why));
}

#[test]
fn typical_bytes() {
    case(|| {
        let why = "Another SDK may read these bytes, so each one must be as agreed.";
        typical_inputs(readings)?
            .iter()
            .try_for_each(|readings| check_bytes(readings, why))
    });
}

#[rstest]
#[case::no_bytes(&[], DecodeError::Truncated, "Even an empty accumulator has a count. No bytes at all means that it was lost.")]
#[case::half_a_count(&[0, 0, 0], DecodeError::Truncated, "Bytes can end anywhere, even inside the count.")]
#[case::missing_value(&[0, 0, 0, 2, 0, 7], DecodeError::Truncated, "These bytes end neatly after a value, but the count promised another.")]
#[case::half_a_value(&[0, 0, 0, 1, 0], DecodeError::Truncated, "One byte is not yet a temperature.")]
#[case::damaged_count(&[1, 0, 0, 1, 0, 7], DecodeError::Truncated, "All four bytes of the count matter. This one promises millions of values.")]
#[case::huge_count(&[0x80, 0, 0, 0], DecodeError::Truncated, "A damaged count can be any u32, and the bytes that it promises may be too many for one.")]
#[case::largest_count(&[0xff, 0xff, 0xff, 0xff, 0, 7], DecodeError::Truncated, "A count is never negative, and no room may be set aside on its word alone.")]
#[case::spare_byte(&[0, 0, 0, 1, 0, 7, 0], DecodeError::Overlong, "A byte left over means that writer and reader disagree about the format.")]
#[case::spare_value(&[0, 0, 0, 1, 0, 7, 0, 9], DecodeError::Overlong, "The count says where the accumulator ends, and these bytes go on.")]
#[case::bytes_after_nothing(&[0, 0, 0, 0, 0, 7], DecodeError::Overlong, "With a count of 0, nothing may follow.")]
fn damage(#[case] bytes: &[u8], #[case] error: DecodeError, #[case] why: &str) {
    case(|| decodes_to(bytes, Err(error), why));
}

#[rstest]
#[case::shared_out(given([21, -2, 21, 0, 300, -2]), "An accumulator may be encoded and decoded on its way to any merge, and the result must not change.")]
#[case::typical(typical(readings), "")]
#[case::generated(generated(readings), "")]
fn pipeline(#[case] inputs: Inputs<Vec<i16>>, #[case] why: &str) {
    kata().check(inputs, why);
}

#[rstest]
#[case::small_while_adding(1)]
#[case::small_while_merging(60)]
fn size(#[case] workers: usize) {
    let readings = Vec::from_iter((0..2_000).map(|n| n % 5));
    let why = "These readings have only five different values. Repeats must take no room, in memory or in bytes.";
    case(|| {
        // A table with a place for every temperature is large from the start, and never grows.
        let without_repeats = format!("{:?}", accumulate(&readings[..5])).len();
        let budget = Budget::on_workers(workers).accumulator_size(without_repeats + 400);
        let trace = kata().traced(readings.clone(), workers)?;
        budget
            .covers(&trace)
            .map_err(|excess| format!("{excess}\n\n{why}"))
    });
}

#[test]
fn your_own_combiner() {
    case(|| written_by_learner_for(&SeenFn, [4_i16, 9]));
}

#[test]
fn billions() {
    case(|| check_billions(&SeenFn, [1, 2, 3, 4, 5], 0, vec![0, 1, 2, 3, 4, 5]));
}

#[test]
fn every_wrong_length() {
    let why = "The count alone says how many bytes must follow it, however large it is.";
    case(|| {
        for count in [
            0,
            1,
            2,
            3,
            0x101,
            0x1_0001,
            0x100_0001,
            0x8000_0001,
            u32::MAX,
        ] {
            for length in 0..=7 {
                let error = match (length as u64).cmp(&(2 * u64::from(count))) {
                    Ordering::Less => DecodeError::Truncated,
                    Ordering::Equal => continue,
                    Ordering::Greater => DecodeError::Overlong,
                };
                let bytes = [&count.to_be_bytes(), &[0, 1, 0, 2, 0, 3, 0][..length]].concat();
                decodes_to(&bytes, Err(error), why)?;
            }
        }
        Ok(())
    });
}

fn kata() -> Kata<Vec<i16>, Vec<i16>> {
    Kata::transform(
        |input| input.apply(Combine::globally(SeenFn)),
        |readings| vec![distinct(readings)],
    )
}

fn readings(draw: &mut Draw) -> Vec<i16> {
    draw.list(|draw| draw.int(i16::MIN..=i16::MAX))
}

/// Searching a list is a right answer too, but it would take minutes over every `i16`.
fn many_temperatures() -> Vec<i16> {
    match std::any::type_name::<Accumulator>().contains("Set<") {
        true => Vec::from_iter(i16::MIN..=i16::MAX),
        false => Vec::from_iter(-1_000..1_000),
    }
}

fn check_bytes(readings: &[i16], why: &str) -> Result<(), String> {
    let seen = distinct(readings.to_vec());
    let agreed = beam_bytes(&seen);
    let mut accumulators = vec![accumulate(readings)];
    if readings.len() < 100 {
        let parts = readings.chunks(2).map(accumulate).collect();
        accumulators.push(CombineFn::<i16>::merge_accumulators(&SeenFn, parts));
    }
    for (accumulator, kind) in accumulators.iter().zip(["The", "A merged"]) {
        let got = coder()?.encode(accumulator);
        if got != agreed {
            let headline = format!("{kind} accumulator is not encoded as Beam's bytes.");
            return Err(mismatch(
                &headline,
                [list(readings), hex(&agreed), hex(&got)],
                why,
            ));
        }
    }
    let why = "The round-trip law: an accumulator must mean the same after encode and decode.";
    decodes_to(&agreed, Ok(seen), why)
}

fn accumulate(readings: &[i16]) -> Accumulator {
    let mut accumulator = CombineFn::<i16>::create_accumulator(&SeenFn);
    for &reading in readings {
        CombineFn::add_input(&SeenFn, &mut accumulator, reading);
    }
    accumulator
}

fn coder() -> Result<&'static dyn Coder<Accumulator>, &'static str> {
    CombineFn::<i16>::accumulator_coder(&SeenFn)
        .ok_or("accumulator_coder gives None, so the accumulator cannot leave its machine.")
}

/// The accumulator's type is the learner's choice, so it is known by its output.
fn decodes_to(
    bytes: &[u8],
    expected: Result<Vec<i16>, DecodeError>,
    why: &str,
) -> Result<(), String> {
    let got = coder()?
        .decode(bytes)
        .map(|all| CombineFn::<i16>::extract_output(&SeenFn, all));
    if got == expected {
        return Ok(());
    }
    let show = |result: Result<Vec<i16>, DecodeError>| match result {
        Ok(seen) => format!("an accumulator of {}", list(&seen)),
        Err(error) => format!("Err({error:?})"),
    };
    let headline = "These bytes do not decode as they should.";
    Err(mismatch(
        headline,
        [hex(bytes), show(expected), show(got)],
        why,
    ))
}

fn hex(bytes: &[u8]) -> String {
    abridged(
        bytes.iter().map(|byte| format!("{byte:02x}")).collect(),
        " ",
    )
}

fn list(readings: &[i16]) -> String {
    abridged(readings.iter().map(i16::to_string).collect(), ", ")
}

fn abridged(mut items: Vec<String>, separator: &str) -> String {
    const SHOWN: usize = 12;
    let count = items.len();
    if count > SHOWN {
        items.truncate(SHOWN / 2);
        items.push(format!("… {count} in all"));
    }
    format!("[{}]", items.join(separator))
}

fn distinct(mut readings: Vec<i16>) -> Vec<i16> {
    readings.sort_unstable();
    readings.dedup();
    readings
}

fn beam_bytes(seen: &[i16]) -> Vec<u8> {
    let count = (seen.len() as u32).to_be_bytes();
    let values = seen.iter().flat_map(|value| value.to_be_bytes());
    count.into_iter().chain(values).collect()
}
