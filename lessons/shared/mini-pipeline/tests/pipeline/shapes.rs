//! Pipelines that branch and join.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use mini_pipeline::prelude::*;

use crate::support::{create, logged};

#[test]
fn flatten_keeps_repeats_even_of_one_collection() {
    let numbers = create([1, 2]);
    let more = numbers.pipeline().apply(Create::of([3]));
    assert_eq!(
        logged(&numbers.apply(Flatten::with([&more, &numbers]))),
        ["1", "1", "2", "2", "3"]
    );
}

#[test]
fn partition_asks_once_for_each_element() {
    let asked = Arc::new(AtomicUsize::new(0));
    let counter = Arc::clone(&asked);
    let parts = create(0..5).apply(Partition::of(3, move |x: &usize| {
        counter.fetch_add(1, Relaxed);
        x % 2
    }));
    parts[0].pipeline().run().unwrap();
    assert_eq!(asked.load(Relaxed), 5);
    assert_eq!(
        Vec::from_iter(parts.iter().map(|part| logged(part).concat())),
        ["024", "13", ""]
    );
}

#[test]
fn a_part_that_does_not_exist_is_an_error() {
    let parts = create([2]).apply(Partition::of(2, |x: &usize| *x));
    let error = parts[0].collect().unwrap_err();
    assert_eq!(
        error.message,
        "2 was sent to part 2, but there are 2 parts, counted from 0"
    );
}

#[test]
fn a_map_view_may_be_empty_but_may_not_repeat_a_key() {
    let sizes = |pairs: Vec<(i32, i32)>| {
        let pairs = create(pairs);
        let view = pairs.apply(AsMap::view());
        let one = pairs.pipeline().apply(Create::of([()]));
        one.apply(Map::with_side_input(
            &view,
            |(), map: &HashMap<i32, i32>| map.len(),
        ))
        .collect()
    };
    assert_eq!(sizes(vec![]).unwrap(), [0]);
    assert_eq!(sizes(vec![(1, 1), (2, 1)]).unwrap(), [2]);
    assert!(
        sizes(vec![(1, 1), (1, 1)])
            .unwrap_err()
            .message
            .contains("key 1 occurs twice")
    );
}

#[test]
fn the_graph_has_a_line_for_each_apply() {
    let numbers = create([1, 2]);
    let mean = numbers.apply(Mean::globally().as_singleton_view());
    let parts = numbers
        .apply(Tee::of(|branch: PCollection<i32>| {
            _ = branch.apply(Count::per_element())
        }))
        .apply(Map::with_side_input(&mean, |x: i32, mean: &f64| {
            f64::from(x) - mean
        }))
        .apply(Partition::of(2, |x: &f64| usize::from(*x > 0.0)));
    parts[0]
        .apply(Flatten::with([&parts[1]]))
        .apply(Log::of_elements());
    insta::assert_snapshot!(numbers.pipeline().graph());
}
