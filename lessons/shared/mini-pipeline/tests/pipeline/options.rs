//! Combiners from closures, defaults, fanout and side inputs.

use mini_pipeline::{Schedule, prelude::*};
use rstest::rstest;

use crate::support::{LARGE, assert_gives, create, schedules};

#[test]
fn closures_make_combiners() {
    let product = || Combine::globally(BinaryFn::new(1, |a: i32, b: i32| a * b));
    assert_gives(&[2, 3, 4], product(), &[24]);
    assert_gives(&[], product(), &[1]);

    let total = || Combine::globally(ListFn::new(|values: Vec<i32>| values.iter().sum()));
    assert_gives(&Vec::from_iter(1..=100), total(), &[5050]);
    assert_gives(&[], total(), &[0]);
}

#[test]
fn a_list_function_is_applied_again_to_its_own_results() {
    let length = |size| {
        let length = ListFn::new(|values: Vec<usize>| values.len());
        create(vec![0; size]).apply(Combine::globally(length))
    };
    assert_eq!(length(9).collect_under(Schedule::even(3)).unwrap(), [3]);
    assert_eq!(length(19).collect_under(Schedule::even(1)).unwrap(), [19]);
    assert_eq!(length(20).collect_under(Schedule::even(1)).unwrap(), [1]);
}

#[test]
fn without_defaults_drops_only_the_result_for_nothing() {
    assert_gives::<i32, i32>(&[], Sum::globally().without_defaults(), &[]);
    assert_gives(&[0], Sum::globally().without_defaults(), &[0]);
}

#[rstest]
#[case::none(0, 16)]
#[case::one(1, 16)]
#[case::two(2, 8)]
#[case::balanced(4, 4)]
#[case::uneven(3, 6)]
#[case::more_than_workers(usize::MAX, 16)]
fn fanout_narrows_the_merges_and_keeps_the_result(#[case] fanout: usize, #[case] widest: usize) {
    let numbers = Vec::from_iter(1..=32);
    let pairs = Vec::from_iter(numbers.iter().map(|&x| (x % 2, x)));
    let globally = || Max::globally().with_fanout(fanout).with_default(0);
    let per_key = || Sum::per_key().with_hot_key_fanout(fanout);
    assert_gives(&numbers, globally(), &[32]);
    assert_gives(&pairs, per_key(), &[(0, 272), (1, 256)]);

    let schedule = Schedule::even(16);
    let (_, globally) = create(numbers).apply(globally()).trace(schedule);
    let (_, per_key) = create(pairs).apply(per_key()).trace(schedule);
    assert_eq!(
        [globally, per_key].map(|trace| trace.shuffles[0].widest_merge()),
        [widest; 2]
    );
}

#[rstest]
fn every_element_sees_the_finished_side_input(#[values(3, LARGE)] size: usize) {
    let numbers = create(0..size as u64);
    let count = numbers.apply(Count::globally().as_singleton_view());
    let seen = numbers
        .apply(Filter::with_side_input(&count, |x: &u64, count: &u64| {
            x + 1 < *count
        }))
        .apply(FlatMap::with_side_input(&count, |_: u64, count: &u64| {
            [*count; 2]
        }))
        .apply(Map::with_side_input(&count, |x: u64, count: &u64| {
            x == *count
        }))
        .apply(Count::per_element());
    for schedule in schedules(size) {
        assert_eq!(
            seen.collect_under(schedule).unwrap(),
            [(true, 2 * (size as u64 - 1))]
        );
    }
}

#[test]
fn a_view_of_nothing_has_its_default_or_is_an_error() {
    let one = create([1]);
    let nothing = one.apply(Filter::by(|_: &i32| false));
    let add = |view| one.apply(Map::with_side_input(&view, |x: i32, side: &i32| x + side));

    let with_default = nothing.apply(Min::globally().with_default(7).as_singleton_view());
    assert_eq!(add(with_default).collect().unwrap(), [8]);
    let error = add(nothing.apply(Min::globally().as_singleton_view()))
        .collect()
        .unwrap_err();
    assert!(error.transform == "Map" && error.message.contains("no value"));
}
