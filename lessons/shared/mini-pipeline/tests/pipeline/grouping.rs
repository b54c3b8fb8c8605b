//! Transforms that bring values together without boiling them down to one.

use mini_pipeline::{Schedule, prelude::*};

use crate::support::{assert_gives, create, schedules};

fn sorted<T: Ord>(mut values: Vec<T>) -> Vec<T> {
    values.sort();
    values
}

#[test]
fn group_by_key_keeps_every_value() {
    let keyed = create([11, 25, 11, 13]).apply(WithKeys::of(|x: &i32| x / 10));
    let groups = keyed.apply(GroupByKey::create());
    for schedule in schedules(4) {
        let groups = groups.collect_under(schedule).unwrap().into_iter();
        let groups = sorted(groups.map(|(key, values)| (key, sorted(values))).collect());
        assert_eq!(groups, [(1, vec![11, 11, 13]), (2, vec![25])]);
    }
}

#[test]
fn grouping_sends_every_value_and_combining_one_per_key_and_worker() {
    let pairs = create((0..100).map(|x| (x % 2, x)));
    let grouped = pairs.apply(GroupByKey::create()).explain().unwrap();
    let combined = pairs.apply(Sum::per_key()).explain().unwrap();
    assert_eq!(
        (grouped.values_crossed(), combined.values_crossed()),
        (100, 6)
    );
    assert_eq!(grouped.shuffles[0].transform, "GroupByKey");
}

#[test]
fn co_group_by_key_keeps_keys_of_either_side() {
    let left = create([("a", 1), ("b", 2), ("b", 2)]);
    let right = left.pipeline().apply(Create::of([("b", 'x'), ("c", 'y')]));
    let joined = left.apply(CoGroupByKey::with(&right));
    let expected = [
        ("a", (vec![1], vec![])),
        ("b", (vec![2, 2], vec!['x'])),
        ("c", (vec![], vec!['y'])),
    ];
    for schedule in schedules(5) {
        assert_eq!(sorted(joined.collect_under(schedule).unwrap()), expected);
    }
}

#[test]
fn inputs_of_different_pipelines_are_refused() {
    let joined = create([(1, 1)]).apply(CoGroupByKey::with(&create([(1, 2)])));
    let error = joined.collect().unwrap_err();
    assert_eq!(error.transform, "CoGroupByKey");
    assert!(error.message.contains("different pipelines"));
}

#[test]
fn top_keeps_the_best_in_order() {
    let numbers = [5, -1, 9, 9, 0, 3, 7, 2];
    assert_gives(&numbers, Top::largest(3), &[vec![9, 9, 7]]);
    assert_gives(&numbers, Top::smallest(2), &[vec![-1, 0]]);
    assert_gives(&numbers, Top::largest(0), &[vec![]]);
    assert_gives(&[1, 2], Top::largest(usize::MAX), &[vec![2, 1]]);
    assert_gives(
        &[1.0, -f64::NAN, f64::INFINITY],
        Top::largest(2),
        &[vec![f64::NAN, f64::INFINITY]],
    );

    let pairs = [("a", 1), ("a", 2), ("b", 3)];
    assert_gives(
        &pairs,
        Top::largest_per_key(1),
        &[("a", vec![2]), ("b", vec![3])],
    );
    assert_gives(
        &pairs,
        Top::smallest_per_key(1),
        &[("a", vec![1]), ("b", vec![3])],
    );
}

#[test]
fn tuples_rank_by_their_parts_in_turn() {
    assert_gives(
        &[(1, 'z'), (2, 'a'), (2, 'b')],
        Top::largest(3),
        &[vec![(2, 'b'), (2, 'a'), (1, 'z')]],
    );
    assert_gives(
        &[(1, 9, 9), (2, 0, 9), (2, 1, 0), (2, 1, 1)],
        Max::globally(),
        &[(2, 1, 1)],
    );
}

#[test]
fn tops_accumulator_stays_small() {
    let top = create([7; 1000]).apply(Top::largest(2));
    let (_, trace) = top.trace(Schedule::even(1));
    assert_eq!(
        trace.shuffles[0].largest_accumulator(),
        "[7, 7, 7, 7]".len()
    );
}

#[test]
fn distinct_keeps_one_of_each() {
    crate::support::assert_copies_give(&[3, 1, 3, 3, 2, 1], Distinct::create, &[1, 2, 3]);
}
