//! What `explain` draws.

use insta::assert_snapshot;
use mini_pipeline::{CountFn, MaxFn, MeanFn, MinFn, Schedule, prelude::*};

use crate::support::create;

#[test]
fn mean() {
    assert_snapshot!(create(1..=10).apply(Mean::globally()).explain().unwrap());
}

#[test]
fn sum_per_key() {
    let pairs = create([("a", 1), ("b", 2), ("a", 3), ("a", 4), ("b", 5)]);
    assert_snapshot!(pairs.apply(Sum::per_key()).explain().unwrap());
}

#[test]
fn count_of_nothing() {
    assert_snapshot!(create(0..0).apply(Count::globally()).explain().unwrap());
}

#[test]
fn long_values_move_to_a_legend() {
    let summary = Combine::globally((CountFn, MeanFn, MinFn, MaxFn));
    assert_snapshot!(create(1..=100).apply(summary).explain().unwrap());
}

#[test]
fn no_shuffle() {
    assert_snapshot!(create(1..=3).explain().unwrap(), @"No values crossed between workers.");
}

/// This also pins what a seed means, which printed replay commands rely on.
#[test]
fn seeded_schedule() {
    let total = create(1..=6).apply(Sum::globally());
    assert_snapshot!(total.trace(Schedule::seeded(3)).1);
}
