// The starter's accumulator is `()`.
#![allow(clippy::let_unit_value, clippy::unit_arg)]

use std::collections::BTreeSet;

use checks::{Value, check_size, prelude::*};
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::hash::hash;
use crate::task::ApproxDistinctFn;

const LARGEST_SKETCH: usize = 16_000;

#[rstest]
#[case::example(given((1..=40).chain(1..=40)), "An ID counts once, however often it comes. Counts above 1 may be off by a fifth, plus 3.")]
#[case::one_id(given([42; 6]), "One ID gives exactly 1, however many workers see it.")]
#[case::empty_input(given([]), "No IDs give one element, exactly 0.")]
#[case::extremes(given((0..20).flat_map(|n| [n, u64::MAX - n])), "Any u64 can be an ID. Counts above 1 may be off by a fifth, plus 3.")]
#[case::generated(generated(|draw| draw.list(|draw| draw.int(0..=u64::MAX))), "Counts above 1 may be off by a fifth, plus 3.")]
fn answer(#[case] inputs: Inputs<Vec<u64>>, #[case] why: &str) {
    let answer = |ids: PCollection<u64>| ids.apply(Combine::globally(ApproxDistinctFn));
    Kata::transform(answer, |ids| vec![BTreeSet::from_iter(ids).len() as u64])
        .asserting(|_, actual, expected| assert_close(&actual, &expected))
        .check(inputs, why);
}

/// The IDs from `first` on, of which the first half come twice.
#[derive(Clone, Copy, Debug)]
struct Ids {
    first: u64,
    different: u64,
}

/// Thousands of IDs, so that an answer without the formula for small counts has the idea too.
#[test]
fn typical_thousands() {
    let ids = |draw: &mut Draw| Ids {
        first: draw.int_mostly(1..=1_000_000, 1..=1_000_000),
        different: draw.int_mostly(1_800..=2_800, 1_800..=2_800),
    };
    let answer = |pipeline: &Pipeline, Ids { first, different }| {
        let ids = (first..first + different).chain(first..first + different / 2);
        pipeline
            .apply(Create::of(ids))
            .apply(Combine::globally(ApproxDistinctFn))
    };
    Kata::new(answer, |ids: Ids| vec![ids.different])
        .asserting(|_, actual, expected| assert_close(&actual, &expected))
        .check(
            typical(ids),
            "The first half of these IDs come twice. Counts above 1 may be off by a fifth, plus 3.",
        );
}

#[rstest]
#[case::counting_up(100_000, 1, "The error must stay within its limit at every size.")]
#[case::only_high_bits(6_000, 1 << 32, "Every bit of an ID tells it from the others.")]
#[case::round_numbers(
    12_000,
    1_000_000,
    "IDs that follow a pattern must count like any others."
)]
fn error_and_size(#[case] most: u64, #[case] step: u64, #[case] why: &str) {
    case(|| {
        let (mut sketch, mut next_look) = (ApproxDistinctFn.create_accumulator(), 10);
        for count in 1..=most {
            ApproxDistinctFn.add_input(&mut sketch, count * step);
            if count == next_look || count == most {
                let ids = format!("the first {count} multiples of {step}, on one worker");
                check_sketch(&sketch, count, &ids, why)?;
                next_look *= 2;
            }
        }
        Ok(())
    });
}

#[rstest]
#[case::workers_that_share_nothing(
    500,
    "A merged sketch stands for all that any of its parts has seen."
)]
#[case::workers_that_overlap(50, "An ID that several workers have seen counts once.")]
fn merging(#[case] shift: u64, #[case] why: &str) {
    const WORKERS: u64 = 20;
    const EACH: u64 = 500;
    case(|| {
        let worker = |number: u64| {
            let mut sketch = ApproxDistinctFn.create_accumulator();
            let ids = number * shift..number * shift + EACH;
            ids.for_each(|id| ApproxDistinctFn.add_input(&mut sketch, id));
            sketch
        };
        let half = |from| {
            ApproxDistinctFn.merge_accumulators((from..from + WORKERS / 2).map(worker).collect())
        };
        let all = ApproxDistinctFn.merge_accumulators(vec![half(0), half(WORKERS / 2)]);
        let count = (WORKERS - 1) * shift + EACH;
        let ids = format!("{count} different IDs, of which {WORKERS} workers saw {EACH} each");
        check_sketch(&all, count, &ids, why)
    });
}

#[test]
fn many_workers() {
    case(|| {
        let worker = |id| {
            let mut sketch = ApproxDistinctFn.create_accumulator();
            ApproxDistinctFn.add_input(&mut sketch, id);
            sketch
        };
        let all = ApproxDistinctFn.merge_accumulators((0..150).map(worker).collect());
        let why = "A merge can take any number of sketches.";
        check_sketch(&all, 150, "150 different IDs, one on each worker", why)
    });
}

/// These IDs miss one register of 1,024, whichever end of the hash chooses it.
#[test]
fn one_register_stays_empty() {
    const COUNT: u64 = 12_000;
    case(|| {
        let misses = |id: &u64| hash(*id) & 1023 != 1023 && hash(*id) >> 54 != 1023;
        let mut sketch = ApproxDistinctFn.create_accumulator();
        for id in (0..).filter(misses).take(COUNT as usize) {
            ApproxDistinctFn.add_input(&mut sketch, id);
        }
        let why = "By chance, a register can stay empty among many IDs. The number of empty \
            ones is a good guide only while the count is small.";
        check_sketch(&sketch, COUNT, "12000 different IDs, on one worker", why)
    });
}

type Sketch = <ApproxDistinctFn as CombineFn<u64>>::Accumulator;

fn check_sketch(sketch: &Sketch, count: u64, ids: &str, why: &str) -> Result<(), String> {
    let estimate: u64 = ApproxDistinctFn.extract_output(Sketch::clone(sketch));
    let margin = margin(count);
    if estimate.abs_diff(count) > margin {
        let (least, most) = (count - margin, count + margin);
        return Err(format!(
            "The estimate is too far off.\n\n  input     {ids}\n  expected  {least} to {most}\n  got       {estimate}\n\n{why}"
        ));
    }
    check_size(sketch, LARGEST_SKETCH).map_err(|excess| {
        format!("The estimate is close enough, but the accumulator keeps too much.\n\n  input     {ids}\n{excess}")
    })
}

/// A fifth is six standard errors for 1,024 registers. The 3 is for a few IDs that share one.
fn margin(count: u64) -> u64 {
    if count <= 1 { 0 } else { count / 5 + 3 }
}

fn assert_close(actual: &[Value], expected: &[Value]) {
    let ([Value::Integer(estimate)], [Value::Integer(count)]) = (actual, expected) else {
        panic!("expected one number");
    };
    assert!(estimate.abs_diff(*count) <= margin(*count as u64).into());
}
