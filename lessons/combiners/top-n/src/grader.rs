use checks::prelude::*;
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::task::TopNFn;

/// Prints with the names of its parts, so that a failure shows which `n` was asked for.
#[derive(Clone, Debug)]
struct Ask {
    n: usize,
    readings: Vec<i32>,
}

#[rstest]
#[case::example(top(3, [18, 31, 24, 12, 29]), "The result is one list of the n highest readings, highest first.")]
#[case::typical(typical(ask), "")]
#[case::one_element(top(1, [42]), "A lone reading wins.")]
#[case::repeats(top(3, [30, 12, 30, 25]), "Two stations that read the same temperature take two places.")]
#[case::tie_for_last_place(top(2, [5, 9, 5, 5]), "A tie does not make the list longer than n.")]
#[case::fewer_than_n(top(5, [0, 7]), "With places to spare, every reading is listed, in order, and nothing else is.")]
#[case::far_fewer_than_n(top(65_537, [0, 7, 3]), "n can be far more than there are readings.")]
#[case::negatives(top(2, [-8, -3, -20]), "Even in a frost, some readings are the highest.")]
#[case::extremes(top(3, [i32::MIN, i32::MAX, i32::MIN]), "Every i32 can be a real reading, the lowest one too.")]
#[case::n_of_zero(top(0, [4, 9]), "A list with no places is full from the start, and stays empty.")]
#[case::empty_input(top(3, []), "No readings give one element: an empty list.")]
#[case::large_input(
    top(10, scattered(5_000)),
    "The winners may all be on one worker, or each on another."
)]
#[case::many_places(top(1_100, scattered(2_000)), "A list can have any number of places.")]
#[case::generated(generated(ask), "")]
fn answer(#[case] inputs: Inputs<Ask>, #[case] why: &str) {
    kata().check(inputs, why);
}

#[rstest]
#[case::bounded_while_adding(
    1,
    Vec::from_iter(scattered(2_000)),
    "A reading that n others have beaten can never win, so no accumulator needs it."
)]
#[case::bounded_while_warming(1, Vec::from_iter(0..2_000), "When every reading is a new record, old records have to make room.")]
#[case::bounded_with_repeats(1, vec![30; 2_000], "However many readings tie, only n of them can be listed.")]
#[case::bounded_while_merging(
    200,
    Vec::from_iter(scattered(2_000)),
    "Many short lists make a long one. A merged accumulator may travel again, so it must be small too."
)]
fn size(#[case] workers: usize, #[case] readings: Vec<i32>, #[case] why: &str) {
    let budget = Budget::on_workers(workers).accumulator_size(400);
    kata().check_cost(Ask { n: 3, readings }, budget, why);
}

#[test]
fn your_own_combiner() {
    case(|| written_by_learner_for(&TopNFn { n: 3 }, [4, 9]));
}

#[test]
fn billions() {
    case(|| check_billions(&TopNFn { n: 3 }, [1, 5, 2, 4, 3], 6, vec![6, 5, 5]));
}

fn kata() -> Kata<Ask, Vec<i32>> {
    let answer = |pipeline: &Pipeline, Ask { n, readings }| {
        pipeline
            .apply(Create::of(readings))
            .apply(Combine::globally(TopNFn { n }))
    };
    Kata::new(answer, expected)
}

fn top(n: usize, readings: impl IntoIterator<Item = i32>) -> Inputs<Ask> {
    let readings = Vec::from_iter(readings);
    exactly(Ask { n, readings })
}

fn scattered(count: i32) -> impl Iterator<Item = i32> {
    (0..count).map(|n| n * 7_919 % 10_007 - 5_000)
}

fn ask(draw: &mut Draw) -> Ask {
    let n = draw.int_mostly(2..=4, 0..=30);
    let readings = draw.list(Draw::i32);
    Ask { n, readings }
}

fn expected(Ask { n, mut readings }: Ask) -> Vec<Vec<i32>> {
    readings.sort_unstable();
    vec![readings.into_iter().rev().take(n).collect()]
}
