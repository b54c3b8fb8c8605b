use std::panic::{catch_unwind, resume_unwind};

use checks::prelude::*;
use rstest::rstest;

use crate::model::Transform;
use crate::suspects;
use crate::task::test_mean_per_station;

const BUILT_IN: &str = "It is Mean::per_key() itself, so look again at what your test expects.";
const ANY_ORDER: &str = "It gives the right means in another order, and no order is promised.";

#[rstest]
#[case::built_in(suspects::built_in, BUILT_IN)]
#[case::built_another_way(
    suspects::grouped,
    "It reaches the right means by other steps. Only the results are promised."
)]
#[case::stations_ascending(suspects::ascending, ANY_ORDER)]
#[case::stations_descending(suspects::descending, ANY_ORDER)]
#[case::other_rounding(
    suspects::other_rounding,
    "Its means differ in the last digit, as floats do when the arithmetic is rearranged."
)]
fn accepts(#[case] right: Transform, #[case] why: &str) {
    case(|| {
        must_pass(right, why);
        Ok(())
    });
}

#[rstest]
#[case::lost_fraction(suspects::whole_degrees, "It loses the fraction of a mean.")]
#[case::mixed_stations(
    suspects::mixes_stations,
    "It lets readings leak from one key to another."
)]
#[case::doubled_results(
    suspects::doubles_rows,
    "Its means are right, but it gives too many elements."
)]
#[case::another_average(
    suspects::median,
    "It computes another kind of average, which often agrees with the mean."
)]
#[case::unequal_weights(
    suspects::mean_of_means,
    "It averages in batches of two, and then averages the averages. That is right whenever every \
     batch is full."
)]
#[case::lost_precision(suspects::single_precision, "It keeps fewer digits than an f64 has.")]
#[case::merged_readings(suspects::drops_repeats, "It treats the readings as a set.")]
#[case::skipped_readings(suspects::drops_zeros, "It mistakes a valid reading for missing data.")]
#[case::altered_readings(
    suspects::drops_signs,
    "It is right for only a part of the thermometer's scale."
)]
#[case::overflow(suspects::wraps, "Its accumulator can overflow.")]
#[case::needless_minimum(
    suspects::needs_two_readings,
    "It gives up when it thinks that it has too little data."
)]
#[case::invented_result(
    suspects::invents_a_row,
    "It can emit a default that nobody asked for."
)]
#[case::fragile_merge(
    suspects::trusts_every_accumulator,
    "Its merge breaks the identity law, which a runner that splits the work evenly never reveals."
)]
fn catches(#[case] wrong: Transform, #[case] bug: &str) {
    case(|| {
        // A test that fails everything has caught nothing.
        must_pass(suspects::built_in, BUILT_IN);
        match failure_on(wrong) {
            Some(_) => Ok(()),
            None => Err(format!("Your test passed a wrong transform. {bug}")),
        }
    });
}

/// Fails by unwinding, so that `case` adds the line at which the learner's test panicked.
fn must_pass(right: Transform, why: &str) {
    if let Some(failure) = failure_on(right) {
        let message =
            format!("Your test failed a right transform. {why}\n\nYour test said: {failure}");
        resume_unwind(Box::new(message));
    }
}

/// What the learner's test panics with. A `todo!()` is no verdict, so that one is passed on.
fn failure_on(transform: Transform) -> Option<String> {
    let panic = catch_unwind(|| test_mean_per_station(transform)).err()?;
    let message = match panic.downcast_ref::<String>() {
        Some(formatted) => formatted.as_str(),
        None => panic.downcast_ref::<&str>().copied().unwrap_or("a panic"),
    };
    if message.starts_with("not yet implemented") {
        resume_unwind(panic);
    }
    Some(message.to_owned())
}
