// The starter's accumulator is `()`.
#![allow(clippy::let_unit_value, clippy::unit_arg)]

use checks::{Value, prelude::*};
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::task::QuantilesFn;

const LARGEST_SKETCH: usize = 30_000;

#[derive(Clone, Debug)]
struct Question {
    // First, because a failure cuts a long input short.
    percents: Vec<u64>,
    delays: Vec<u32>,
}

#[rstest]
#[case::example(ask([1, 2, 3, 1, 80, 90, 95], [50, 99]), "A quantile is the delay at its rank among all the delays, repeats included.")]
#[case::typical(typical(question), "")]
#[case::one_element(ask([42], [1, 50, 100]), "A lone delay is every quantile.")]
#[case::repeats(ask([5, 5, 5, 90, 95], [50]), "Equal delays all count, even if they reach different workers.")]
#[case::ranks_round_up(ask([10, 20, 30, 40], [25, 26, 50, 51]), "A rank that is not whole is rounded up, and a whole one stays as it is.")]
#[case::percents_in_any_order(ask([10, 20, 30, 40], [100, 0, 50, 50]), "Each percent gets an estimate, in the order of asking. 0 asks for the smallest delay.")]
#[case::every_percent(ask([10, 20, 30], std::array::from_fn::<_, 101, _>(|percent| percent as u64)), "Any number of percents can be asked for at once.")]
#[case::whole_ranks(ask((0..25).map(|n| 1 << n), [28, 56]), "28% of 25 is exactly 7, though in floats it comes to a little more.")]
#[case::zeros(ask([0, 0, 1], [50, 100]), "A delay can be 0. It counts, and its estimate is exactly 0.")]
#[case::many_zeros(ask([0, 0, 0, 1, 1], [60, 61]), "Every delay of 0 counts, whichever worker it reaches.")]
#[case::extremes(ask([1, u32::MAX, 1 << 31], [1, 50, 100]), "Any u32 can be a delay.")]
#[case::empty_input(ask([], [0, 50]), "No delays give one element, an empty list.")]
#[case::generated(generated(question), "")]
fn answer(#[case] inputs: Inputs<Question>, #[case] why: &str) {
    let why = format!("{why} An estimate may be off by 2%.");
    kata().check(inputs, why.trim());
}

#[test]
fn billions() {
    case(|| {
        let combiner = QuantilesFn {
            percents: vec![39, 40, 100],
        };
        let mut all = sketch_of(&combiner, [10, 10, 20, 30, 40]);
        for _ in 0..32 {
            all = combiner.merge_accumulators(vec![all; 2]);
            check_size(&all, "five delays, merged with themselves again and again")?;
        }
        for delay in [10, 40, 40] {
            combiner.add_input(&mut all, delay);
        }
        let got: Vec<f64> = combiner.extract_output(all);
        match got.len() == 3
            && got
                .iter()
                .zip([10.0, 20.0, 40.0])
                .all(|(&got, due)| is_close(got, due))
        {
            true => Ok(()),
            false => Err(format!(
                "The result is wrong for billions of delays.\n\n  input     [10, 10, 20, 30, 40] 2^32 times over, and then [10, 40, 40]\n  percents  [39, 40, 100]\n  expected  [10.0, 20.0, 40.0]\n  got       {got:?}\n\nA merged accumulator can stand for more delays than a u32 can count, or an f32 can count exactly."
            )),
        }
    });
}

/// Among so many delays, some lie at the far end of a bucket that is too wide.
#[test]
fn error_at_every_size() {
    case(|| {
        let combiner = QuantilesFn { percents: vec![50] };
        for delay in (1..=120).chain((0..400).map(|n| spread(n * 20))) {
            let got: Vec<f64> = combiner.extract_output(sketch_of(&combiner, [delay]));
            if !matches!(got[..], [got] if is_close(got, delay.into())) {
                return Err(format!(
                    "The median of the one delay {delay} came out as {got:?}. An estimate may be off by 2%, for small and large delays alike."
                ));
            }
        }
        Ok(())
    });
}

#[rstest]
#[case::small_while_adding(1)]
#[case::small_while_merging(40)]
fn size(#[case] workers: u32) {
    case(|| {
        let combiner = QuantilesFn { percents: vec![50] };
        let worker = |first| {
            sketch_of(
                &combiner,
                (first..8_000).step_by(workers as usize).map(spread),
            )
        };
        let mut parts = Vec::from_iter((0..workers).map(worker));
        let delays = "8,000 delays of every size";
        check_size(&parts.pop().expect("there is a worker"), delays)?;
        check_size(
            &combiner.merge_accumulators(parts),
            &format!("{delays}, merged"),
        )
    });
}

#[test]
fn many_workers() {
    let question = Question {
        percents: vec![0, 50, 100],
        delays: Vec::from_iter((0..300).map(|n| spread(n * 25))),
    };
    case(|| kata().traced(question.clone(), 300).map(drop));
}

#[test]
fn many_delays() {
    let delays = (0..8_000).map(|n| spread(n * 7 % 8_000));
    let why = "Each estimate must stay within 2%, however many different delays there are.";
    kata().check(ask(delays, [0, 1, 10, 25, 50, 75, 90, 99, 100]), why);
}

/// From 100 to about four billion as `n` goes to 8,000, by the same factor at each step.
fn spread(n: u32) -> u32 {
    (100.0 * 4e7_f64.powf(f64::from(n) / 8_000.0)) as u32
}

type Sketch = <QuantilesFn as CombineFn<u32>>::Accumulator;

fn sketch_of(combiner: &QuantilesFn, delays: impl IntoIterator<Item = u32>) -> Sketch {
    let mut sketch = combiner.create_accumulator();
    for delay in delays {
        combiner.add_input(&mut sketch, delay);
    }
    sketch
}

fn check_size(sketch: &Sketch, delays: &str) -> Result<(), String> {
    checks::check_size(sketch, LARGEST_SKETCH).map_err(|excess| {
        format!("The accumulator keeps too much.\n\n  input     {delays}\n{excess}\n\nDelays that are close together need not be told apart.")
    })
}

fn kata() -> Kata<Question, Vec<f64>> {
    let answer = |pipeline: &Pipeline, Question { delays, percents }| {
        pipeline
            .apply(Create::of(delays))
            .apply(Combine::globally(QuantilesFn { percents }))
    };
    Kata::new(answer, expected).asserting(|_, actual, expected| {
        assert!(actual.len() == 1 && is_within_error(&actual[0], &expected[0]));
    })
}

fn is_within_error(got: &Value, due: &Value) -> bool {
    match (got, due) {
        (Value::Float { value: got, .. }, Value::Float { value: due, .. }) => is_close(*got, *due),
        (Value::Group { parts: got, .. }, Value::Group { parts: due, .. }) => {
            got.len() == due.len()
                && got
                    .iter()
                    .zip(due)
                    .all(|(got, due)| is_within_error(got, due))
        }
        _ => false,
    }
}

/// A hair over 2%, so that rounding cannot fail a bucket's very end.
fn is_close(got: f64, due: f64) -> bool {
    (got - due).abs() <= 0.020_001 * due
}

fn ask<const N: usize>(
    delays: impl IntoIterator<Item = u32>,
    percents: [u64; N],
) -> Inputs<Question> {
    exactly(Question {
        delays: Vec::from_iter(delays),
        percents: percents.to_vec(),
    })
}

/// Typical percents are in order, and none has a whole rank.
fn question(draw: &mut Draw) -> Question {
    let delays = draw.list(|draw| draw.int_mostly(1..=5_000, 0..=u32::MAX));
    let percents = match draw.is_typical() {
        true => vec![13, 51, 89],
        false => draw.list_of(0..=3, |draw| draw.int(0..=100)),
    };
    Question { delays, percents }
}

fn expected(
    Question {
        mut delays,
        percents,
    }: Question,
) -> Vec<Vec<f64>> {
    delays.sort_unstable();
    let quantile = |percent: u64| {
        let rank = (percent as usize * delays.len()).div_ceil(100).max(1);
        delays.get(rank - 1).copied().map(f64::from)
    };
    vec![percents.into_iter().filter_map(quantile).collect()]
}
