use checks::prelude::*;
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::task::SeenFn;

type Accumulator = <SeenFn as CombineFn<i16>>::Accumulator;

#[rstest]
#[case::example(vec![21, -2, 21], "Another SDK may read these bytes, so each one must be as agreed. Equal sets give equal bytes.")]
#[case::one_element(vec![300], "A temperature takes two bytes, the high one first.")]
#[case::empty_input(vec![], "A worker that saw nothing still sends its accumulator, with a count of 0.")]
#[case::extremes(vec![i16::MAX, 0, i16::MIN, -1], "Every i16 must make the trip, and the order is that of the numbers.")]
#[case::large_input(Vec::from_iter(-1_000..1_000), "A large count needs more than the last of its four bytes.")]
fn bytes(#[case] readings: Vec<i16>, #[case] why: &str) {
    case(|| {
        let seen = distinct(readings.clone());
        let (agreed, got) = (
            beam_bytes(&seen),
            coder()?.encode(&accumulate(&SeenFn, &readings)),
        );
        if got != agreed {
            let headline = "The accumulator is not encoded as Beam's bytes.";
            return Err(mismatch(
                headline,
                &list(&readings),
                &hex(&agreed),
                &hex(&got),
                why,
            ));
        }
        let why = "The round-trip law: an accumulator must mean the same after encode and decode.";
        decodes_to(&agreed, Ok(seen), why)
    });
}

#[rstest]
#[case::no_bytes(&[], DecodeError::Truncated, "Even an empty accumulator has a count. No bytes at all means that it was lost.")]
#[case::half_a_count(&[0, 0, 0], DecodeError::Truncated, "Bytes can end anywhere, even inside the count.")]
#[case::missing_value(&[0, 0, 0, 2, 0, 7], DecodeError::Truncated, "These bytes end neatly after a value, but the count promised another.")]
#[case::half_a_value(&[0, 0, 0, 1, 0], DecodeError::Truncated, "One byte is not yet a temperature.")]
#[case::damaged_count(&[1, 0, 0, 1, 0, 7], DecodeError::Truncated, "All four bytes of the count matter. This one promises millions of values.")]
#[case::spare_byte(&[0, 0, 0, 1, 0, 7, 0], DecodeError::Overlong, "A byte left over means that writer and reader disagree about the format.")]
#[case::spare_value(&[0, 0, 0, 1, 0, 7, 0, 9], DecodeError::Overlong, "The count says where the accumulator ends, and these bytes go on.")]
#[case::bytes_after_nothing(&[0, 0, 0, 0, 0, 7], DecodeError::Overlong, "With a count of 0, nothing may follow.")]
fn damage(#[case] bytes: &[u8], #[case] error: DecodeError, #[case] why: &str) {
    case(|| decodes_to(bytes, Err(error), why));
}

#[rstest]
#[case::shared_out(given([21, -2, 21, 0, 300, -2]), "An accumulator may be encoded and decoded on its way to any merge, and the result must not change.")]
#[case::generated(generated(|draw| draw.list(|draw| draw.int(i16::MIN..=i16::MAX))), "")]
fn pipeline(#[case] inputs: Inputs<Vec<i16>>, #[case] why: &str) {
    kata().check(inputs, why);
}

#[rstest]
#[case::small_while_adding(1)]
#[case::small_while_merging(200)]
fn size(#[case] workers: usize) {
    kata().check_cost(
        Vec::from_iter((0..2_000).map(|n| n % 5)),
        Budget::on_workers(workers).accumulator_size(400),
        "These readings have only five different values. Repeats must take no room, in memory or in bytes.",
    );
}

#[test]
fn your_own_combiner() {
    case(|| written_by_learner::<i16>(&SeenFn));
}

fn kata() -> Kata<Vec<i16>, Vec<i16>> {
    Kata::transform(
        |input| input.apply(Combine::globally(SeenFn)),
        |readings| vec![distinct(readings)],
    )
}

fn accumulate<F: CombineFn<i16>>(combiner: &F, readings: &[i16]) -> F::Accumulator {
    let mut accumulator = combiner.create_accumulator();
    for &reading in readings {
        combiner.add_input(&mut accumulator, reading);
    }
    accumulator
}

fn coder() -> Result<&'static dyn Coder<Accumulator>, &'static str> {
    SeenFn
        .accumulator_coder()
        .ok_or("accumulator_coder gives None, so the accumulator cannot leave its machine.")
}

/// The accumulator's type is the learner's choice, so it is known by its output.
fn decodes_to(
    bytes: &[u8],
    expected: Result<Vec<i16>, DecodeError>,
    why: &str,
) -> Result<(), String> {
    let got = coder()?.decode(bytes).map(|all| SeenFn.extract_output(all));
    if got == expected {
        return Ok(());
    }
    let show = |result: Result<Vec<i16>, DecodeError>| match result {
        Ok(seen) => format!("an accumulator whose output is {}", list(&seen)),
        Err(error) => format!("Err({error:?})"),
    };
    let headline = "These bytes do not decode as they should.";
    Err(mismatch(
        headline,
        &hex(bytes),
        &show(expected),
        &show(got),
        why,
    ))
}

fn mismatch(headline: &str, input: &str, expected: &str, got: &str, why: &str) -> String {
    format!("{headline}\n\n  input     {input}\n  expected  {expected}\n  got       {got}\n\n{why}")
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
