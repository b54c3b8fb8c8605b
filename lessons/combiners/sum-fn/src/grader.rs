use checks::prelude::*;
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::task::ExactSum;

const MAX: i64 = i64::MAX;
const MIN: i64 = i64::MIN;

#[rstest]
#[case::example(given([40, -15, 5, 5]), "Every charge is added exactly once, with its sign.")]
#[case::typical(typical(charges), "")]
#[case::one_element(given([42]), "With nothing to add to it, a charge is its own total.")]
#[case::zeros(given([0, 3, -3]), "Charges that cancel out still have a total.")]
#[case::empty_input(given([]), "No charges add up to 0. None is kept for a total that does not fit.")]
#[case::every_digit(given([1 << 53, 1]), "The total must be exact to the last unit, however large it is.")]
#[case::total_too_high(given([MAX, 1]), "No i64 holds this total, so any number would be a false report.")]
#[case::total_too_low(given([MIN, -1]), "An i64 has a lower end too, and a total below it does not fit.")]
#[case::far_too_high(given([MAX; 4]), "A total that has passed the end twice is no nearer to fitting.")]
#[case::partial_total_too_high(given([MAX, 1, -1]), "A total that fits must be exact, even if a partial total passes i64::MAX on the way.")]
#[case::partial_total_too_low(given([MIN, -1, 1]), "A total that fits must be exact, even if a partial total dips under i64::MIN.")]
#[case::large_input(given((0..20_000).map(|n| if n < 5_000 { MAX - 1 } else { (1 - MAX) / 3 })), "A partial total can be thousands of times too large, and still come back.")]
#[case::generated(
    generated(charges),
    "Only the final total decides whether there is a result."
)]
fn answer(#[case] inputs: Inputs<Vec<i64>>, #[case] why: &str) {
    kata().check(inputs, why);
}

#[rstest]
#[case::small_accumulator(
    "Putting off the verdict does not mean putting off the adding. The charges themselves need not travel."
)]
fn cost(#[case] why: &str) {
    let budget = Budget::on_workers(8).accumulator_size(400);
    kata().check_cost(Vec::from_iter(0..2000), budget, why);
}

#[test]
fn own_combiner() {
    case(|| written_by_learner_for(&ExactSum, [4_i64, 9]));
}

#[test]
fn billions() {
    case(|| {
        check_billions(
            &ExactSum,
            [MAX, -MAX, 4, 5, 6],
            1,
            Some(3 * BILLIONS as i64 + 1),
        )
    });
}

fn kata() -> Kata<Vec<i64>, Option<i64>> {
    Kata::transform(|input| input.apply(Combine::globally(ExactSum)), expected)
}

fn charges(draw: &mut Draw) -> Vec<i64> {
    draw.list(|draw| draw.int(MIN..=MAX))
}

fn expected(charges: Vec<i64>) -> Vec<Option<i64>> {
    let total: i128 = charges.into_iter().map(i128::from).sum();
    vec![total.try_into().ok()]
}
