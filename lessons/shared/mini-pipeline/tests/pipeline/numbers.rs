//! The error of `Sum` and `Mean` does not grow with the number of elements.

use std::iter::repeat_n;

use mini_pipeline::{Schedule, prelude::*};
use rstest::rstest;

use crate::support::{assert_gives, create};

/// Made on the way, so that they are never all in memory.
fn copies<T: Element>(element: T, millions: usize) -> PCollection<T> {
    create(vec![element; millions]).apply(FlatMap::new(|element: T| repeat_n(element, 1_000_000)))
}

#[test]
fn fifty_million_ones_in_f32() {
    let total = copies(1.0_f32, 50).apply(Sum::globally());
    assert_eq!(total.collect().unwrap(), [50_000_000.0]);
}

#[rstest]
fn small_numbers_are_not_lost_beside_a_large_one(#[values(1, 2)] workers: usize) {
    let numbers = create([1e16].into_iter().chain(repeat_n(1.0, 1_000_000)));
    let total = numbers.apply(Sum::globally());
    assert_eq!(
        total.collect_under(Schedule::even(workers)).unwrap(),
        [1e16 + 1e6]
    );
}

#[test]
fn the_mean_of_ten_million_equal_timestamps_is_that_timestamp() {
    let mean = copies(1_767_225_600_123_i64, 10).apply(Mean::globally());
    assert_eq!(mean.collect().unwrap(), [1_767_225_600_123.0]);
}

#[test]
fn the_mean_of_equal_floats_is_that_float() {
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..200 {
        let (float, count) = (rng.f64(), rng.usize(1..100));
        let mean = create(vec![float; count]).apply(Mean::globally());
        assert_eq!(mean.collect().unwrap(), [float], "{count} of them");
    }
}

#[test]
fn a_merge_keeps_what_each_part_has_lost() {
    assert_gives(&[1e16, 1.0, 1.0, 1.0, -1e16], Sum::globally(), &[3.0]);
    let mean = create([1e16, 1.0, 1.0, -1e16]).apply(Mean::globally());
    assert_eq!(mean.collect_under(Schedule::even(2)).unwrap(), [0.5]);
}

#[rstest]
#[case(&[f64::INFINITY, 1.0], f64::INFINITY)]
#[case(&[f64::MIN, f64::MIN], f64::NEG_INFINITY)]
#[case(&[f64::INFINITY, f64::NEG_INFINITY], f64::NAN)]
#[case(&[1.0, f64::NAN], f64::NAN)]
fn infinities_and_nan_come_through(#[case] floats: &[f64], #[case] result: f64) {
    assert_gives(floats, Sum::globally(), &[result]);
    assert_gives(floats, Mean::globally(), &[result]);
}
