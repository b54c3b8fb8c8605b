//! The examples that Beam's documentation and katas use must come out the same here.

use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::support::{LARGE, assert_gives, create};

#[test]
fn the_five_aggregations_of_one_to_ten() {
    let numbers = Vec::from_iter(1..=10);
    assert_gives(&numbers, Count::globally(), &[10]);
    assert_gives(&numbers, Sum::globally(), &[55]);
    assert_gives(&numbers, Mean::globally(), &[5.5]);
    assert_gives(&numbers, Min::globally(), &[1]);
    assert_gives(&numbers, Max::globally(), &[10]);
}

#[test]
fn the_five_aggregations_of_large_input() {
    let numbers = Vec::from_iter(1..=LARGE);
    assert_gives(&numbers, Count::globally(), &[LARGE as u64]);
    assert_gives(&numbers, Sum::globally(), &[LARGE * (LARGE + 1) / 2]);
    assert_gives(&numbers, Mean::globally(), &[(LARGE + 1) as f64 / 2.0]);
    assert_gives(&numbers, Min::globally(), &[1]);
    assert_gives(&numbers, Max::globally(), &[LARGE]);
}

#[test]
fn means() {
    assert_gives(&[1.0, 2.0, 3.0, 4.0, 5.0], Mean::globally(), &[3.0]);
    assert_gives(&[1, 2, 3, 4], Mean::globally(), &[2.5]);
    assert_gives(&[0, 3, 3], Mean::globally(), &[2.0]);
}

#[test]
fn sum() {
    assert_gives(&[3, 4, 1, 2], Sum::globally(), &[10]);
}

#[test]
fn the_five_aggregations_per_key() {
    let pairs = [("a", 1), ("a", 2), ("b", 3), ("b", 4), ("b", 5)];
    assert_gives(&pairs, Count::per_key(), &[("a", 2), ("b", 3)]);
    assert_gives(&pairs, Sum::per_key(), &[("a", 3), ("b", 12)]);
    assert_gives(&pairs, Mean::per_key(), &[("a", 1.5), ("b", 4.0)]);
    assert_gives(&pairs, Min::per_key(), &[("a", 1), ("b", 3)]);
    assert_gives(&pairs, Max::per_key(), &[("a", 2), ("b", 5)]);
}

#[test]
fn sum_per_vegetable() {
    let harvest = Vec::from_iter("🥕🥕🍆🍅🍅🍅".chars().zip([3, 2, 1, 4, 5, 3]));
    assert_gives(
        &harvest,
        Sum::per_key(),
        &[('🥕', 5), ('🍆', 1), ('🍅', 12)],
    );
}

#[rstest]
#[case(&[(1, 1), (1, 4), (2, 6), (2, 3), (2, -4), (3, 23)], &[(1, 5), (2, 5), (3, 23)])]
#[case(
    &[(1, 11), (1, 36), (2, 91), (3, 33), (3, 11), (4, 33)],
    &[(1, 47), (2, 91), (3, 44), (4, 33)]
)]
fn sum_per_number(#[case] pairs: &[(i32, i32)], #[case] totals: &[(i32, i32)]) {
    assert_gives(pairs, Sum::per_key(), totals);
}

#[test]
fn count_per_element_with_enough_keys_for_threads_after_the_shuffle() {
    let keys = LARGE / 2;
    let twice_each = Vec::from_iter((0..LARGE).map(|number| number % keys));
    let counts = Vec::from_iter((0..keys).map(|key| (key, 2)));
    assert_gives(&twice_each, Count::per_element(), &counts);
}

#[test]
fn element_wise_transforms() {
    assert_gives(&[1, 2, 2], Map::new(|x: i32| x * 10), &[10, 20, 20]);
    assert_gives(&[1, 2, 2], Filter::by(|x: &i32| *x > 1), &[2, 2]);
    assert_gives(&[0, 1, 2], FlatMap::new(|x: i32| 0..x), &[0, 0, 1]);
}

#[test]
fn one_element_may_become_many_bundles() {
    let expected = Vec::from_iter(0..LARGE);
    let output = create([LARGE]).apply(FlatMap::new(|size: usize| 0..size));
    let mut actual = output.collect().unwrap();
    actual.sort_unstable();
    assert_eq!(actual, expected);
}
