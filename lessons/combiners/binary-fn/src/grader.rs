use checks::prelude::*;
use rstest::rstest;

use crate::task::apply_transform;

#[rstest]
#[case::example(given([12, 18, 30]), "The tick must divide every interval, and be the largest that does.")]
#[case::one_element(given([7]), "A lone station can have the timer tick at its own interval.")]
#[case::repeats(given([7, 7, 7]), "A second station with the same interval asks nothing new of the timer.")]
#[case::nothing_in_common(given([4, 9]), "When no larger number divides both, the timer ticks every minute.")]
#[case::every_interval_matters(given([30, 42, 70, 105]), "Any three of these share a divisor that the fourth rules out.")]
#[case::zeros(given([0, 10, 0]), "A station that is off suits any tick, so it must not change the result.")]
#[case::only_zeros(given([0, 0]), "With every station off, the timer is off too.")]
#[case::empty_input(given([]), "With no stations the result is one element: the value that changes no other.")]
#[case::extremes(given([u32::MAX, 3]), "An interval may be any u32, however far it is from the others.")]
#[case::large_input(given((2..20_002).map(|n| n * 15)), "Many stations make many partial results, and each must act like an interval.")]
#[case::generated(generated(|draw| {
    let tick = draw.int(1..=60_u32);
    draw.list(|draw| tick * draw.int(0..=50_u32))
}), "")]
fn answer(#[case] inputs: Inputs<Vec<u32>>, #[case] why: &str) {
    Kata::transform(apply_transform, expected).check(inputs, why);
}

#[rstest]
#[case::work_is_shared(
    "Each worker can reduce its share to one number, so the intervals need not travel."
)]
fn cost(#[case] why: &str) {
    let intervals = Vec::from_iter((1..=2000).map(|n| n * 15));
    let budget = Budget::on_workers(8)
        .values_crossed(24)
        .accumulator_size(400);
    Kata::transform(apply_transform, expected).check_cost(intervals, budget, why);
}

/// Tries every candidate, slowest first, so that reading this gives nothing away.
fn expected(intervals: Vec<u32>) -> Vec<u32> {
    let shortest = intervals
        .iter()
        .copied()
        .filter(|&n| n > 0)
        .min()
        .unwrap_or(0);
    let suits_all = |tick: &u32| intervals.iter().all(|n| n.is_multiple_of(*tick));
    vec![(1..=shortest).rev().find(suits_all).unwrap_or(0)]
}
