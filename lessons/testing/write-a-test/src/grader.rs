use std::panic::{catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use checks::prelude::*;
use rstest::rstest;

use crate::model::Transform;
use crate::task::test_mean_per_station;

// A module of this one, so that a test cannot reach it.
#[path = "suspects.rs"]
mod suspects;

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
#[case::rounded_up(
    suspects::rounds_up,
    "Its means are never too low, but some are too high."
)]
#[case::mixed_stations(
    suspects::mixes_stations,
    "It lets readings leak from one key to another."
)]
#[case::swapped_stations(
    suspects::swaps_stations,
    "Its means are right, but not for the stations beside them."
)]
#[case::doubled_results(
    suspects::doubles_rows,
    "Its means are right, but it gives too many elements."
)]
#[case::missing_result(
    suspects::drops_a_station,
    "Its means are right, but it gives too few elements."
)]
#[case::replaced_result(
    suspects::repeats_a_station,
    "It gives as many elements as it should, and each is right by itself."
)]
#[case::extra_result(
    suspects::adds_a_station,
    "It gives all that it should, and something more."
)]
#[case::another_average(
    suspects::median,
    "It computes another kind of average, which often agrees with the mean."
)]
#[case::halfway_point(
    suspects::midrange,
    "It looks at only some of the readings, and that is enough when they are evenly spread."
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
#[case::altered_means(
    suspects::never_freezes,
    "It takes any reading, but cannot give every mean."
)]
#[case::overflow(suspects::wraps, "Its accumulator can overflow.")]
#[case::implausible_readings(
    suspects::clamps_readings,
    "It is right for any weather on Earth, but not for any i32."
)]
#[case::needless_minimum(
    suspects::needs_two_readings,
    "It gives up when it thinks that it has too little data."
)]
#[case::invented_result(
    suspects::invents_a_row,
    "It can emit a default that nobody asked for."
)]
#[case::failed_run(suspects::fails_on_frost, "Some of its runs end in an error.")]
#[case::fragile_merge(
    suspects::trusts_every_accumulator,
    "Its merge breaks the identity law, which a runner that splits the work evenly never reveals."
)]
fn catches(#[case] wrong: Transform, #[case] bug: &str) {
    case(|| {
        // A test that fails everything has caught nothing. Once is enough to know that.
        static PASSES_A_RIGHT_ONE: AtomicBool = AtomicBool::new(false);
        if !PASSES_A_RIGHT_ONE.load(Relaxed) {
            must_pass(suspects::built_in, BUILT_IN);
            PASSES_A_RIGHT_ONE.store(true, Relaxed);
        }
        must_fail(wrong, bug)
    });
}

/// Right and plainly wrong transforms, in an order that a test cannot learn by heart.
#[test]
fn typical() {
    case(|| {
        let mut turns: [(Transform, &str); 5] = [
            (suspects::built_in, ""),
            (suspects::grouped, ""),
            (
                suspects::one_degree_more,
                "Each of its means is a degree too high.",
            ),
            (suspects::total, "It forgets to divide."),
            (suspects::highest, "It gives one of the readings."),
        ];
        for (turn, other) in typical_inputs(|draw| draw.int(0..=4))?
            .into_iter()
            .enumerate()
        {
            turns.swap(turn, other);
        }
        for (transform, bug) in turns {
            match bug {
                "" => must_pass(transform, "It gives each station's mean."),
                _ => must_fail(transform, bug)?,
            }
        }
        Ok(())
    });
}

fn must_fail(wrong: Transform, bug: &str) -> Result<(), String> {
    match failure_on(wrong) {
        Some(_) => Ok(()),
        None => Err(format!("Your test passed a wrong transform. {bug}")),
    }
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
