use checks::prelude::*;
use rstest::rstest;

use crate::task::apply_transform;

#[rstest]
#[case::example(given([12, 18, 30]), "The tick must divide every interval, and be the largest that does.")]
#[case::typical(typical(intervals), "")]
#[case::one_element(given([7]), "A lone station can have the timer tick at its own interval.")]
#[case::repeats(given([7, 7, 7]), "A second station with the same interval asks nothing new of the timer.")]
#[case::nothing_in_common(given([4, 9]), "When no larger number divides both, the timer ticks every minute.")]
#[case::every_interval_matters(given([30, 42, 70, 105]), "Any three of these share a divisor that the fourth rules out.")]
#[case::zeros(given([0, 10, 0]), "A station that is off suits any tick, so it must not change the result.")]
#[case::only_zeros(given([0, 0]), "With every station off, the timer is off too.")]
#[case::empty_input(given([]), "With no stations the result is one element: the value that changes no other.")]
#[case::extremes(given([u32::MAX, 3]), "An interval may be any u32, however far it is from the others.")]
#[case::slow_to_divide(given([1_836_311_903, 2_971_215_073]), "These two have nothing in common, and it takes 45 rounds of Euclid's rule to find that out.")]
#[case::large_input(given((2..5_002).map(|n| n * 15)), "Many stations make many partial results, and each must act like an interval.")]
#[case::generated(generated(intervals), "")]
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

fn intervals(draw: &mut Draw) -> Vec<u32> {
    let tick = draw.int(1..=u32::MAX);
    draw.list(|draw| tick * draw.int_mostly(2..=99, 0..=u32::MAX / tick))
}

/// Works on the bits, so that reading this does not give Euclid's way away.
fn expected(intervals: Vec<u32>) -> Vec<u32> {
    let all_bits = intervals.iter().fold(0, |bits, interval| bits | interval);
    let mut odd_part = 0_u32;
    for mut other in intervals {
        while other != 0 {
            other >>= other.trailing_zeros();
            (odd_part, other) = match odd_part {
                0 => (other, 0),
                _ => (odd_part.min(other), odd_part.abs_diff(other)),
            };
        }
    }
    vec![odd_part.unbounded_shl(all_bits.trailing_zeros())]
}
