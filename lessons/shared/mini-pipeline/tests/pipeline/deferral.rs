//! Applying describes work. Only `run` and `collect` do it, and they do each step once.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use mini_pipeline::{Schedule, prelude::*};
use rstest::rstest;

use crate::support::{LARGE, create};

/// Passes elements on, and returns a way to ask how many have passed.
fn counted(input: &PCollection<usize>) -> (PCollection<usize>, impl Fn() -> usize + use<>) {
    let calls = Arc::new(AtomicUsize::new(0));
    let seen = Arc::clone(&calls);
    let output = input.apply(Map::new(move |x: usize| {
        calls.fetch_add(1, SeqCst);
        x
    }));
    (output, move || seen.load(SeqCst))
}

#[test]
fn nothing_runs_before_run() {
    let (numbers, calls) = counted(&create(0..3));
    let total = numbers.apply(Sum::globally());
    assert_eq!(format!("{total:?}"), "PCollection<usize>");
    assert_eq!(calls(), 0);

    total.pipeline().run().unwrap();
    assert_eq!(calls(), 3);
}

#[test]
fn collect_runs_only_what_it_needs() {
    let numbers = create(0..3);
    let (_, calls_before) = counted(&numbers);
    let (wanted, wanted_calls) = counted(&numbers);
    let (_, calls_after) = counted(&wanted);

    assert_eq!(wanted.collect().unwrap().len(), 3);
    assert_eq!((calls_before(), wanted_calls(), calls_after()), (0, 3, 0));
}

#[rstest]
fn a_shared_step_runs_once_and_feeds_every_branch(#[values(5, LARGE)] size: usize) {
    let (shared, shared_calls) = counted(&create(0..size));
    let (_, left_calls) = counted(&shared);
    let (_, right_calls) = counted(&shared);

    shared.pipeline().run().unwrap();
    assert_eq!([shared_calls(), left_calls(), right_calls()], [size; 3]);
}

#[test]
fn a_second_run_starts_afresh() {
    let total = create(1..=4).apply(Sum::globally());
    assert_eq!(total.collect().unwrap(), [10]);
    assert_eq!(total.collect().unwrap(), [10]);
}

#[test]
fn a_collection_prints_its_element_type_without_paths() {
    let pairs = create([(String::new(), Some(1_u8))]);
    assert_eq!(format!("{pairs:?}"), "PCollection<(String, Option<u8>)>");
}

#[test]
fn a_combine_does_not_copy_the_key_of_each_element() {
    static COPIES: AtomicUsize = AtomicUsize::new(0);

    #[derive(Debug, PartialEq, Eq, Hash)]
    struct Station;

    impl Clone for Station {
        fn clone(&self) -> Self {
            COPIES.fetch_add(1, SeqCst);
            Self
        }
    }

    let counts = create((0..LARGE).map(|_| (Station, ()))).apply(Count::per_key());
    let counts = counts.collect_under(Schedule::even(2)).unwrap();
    assert_eq!(counts, [(Station, LARGE as u64)]);
    assert!(COPIES.load(SeqCst) < LARGE / 10, "{COPIES:?} copies");
}
