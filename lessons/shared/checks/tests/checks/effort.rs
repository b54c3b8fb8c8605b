//! How often an answer is run, which is what a learner waits for.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use checks::{Failure, Law, prelude::*};
use mini_pipeline::prelude::*;
use rstest::rstest;

/// The input of each run of an answer that is wrong wherever `fails` says.
fn runs<I: Element>(inputs: Inputs<I>, fails: impl Fn(&I) -> bool + 'static) -> Vec<I> {
    let seen = Rc::new(RefCell::new(Vec::new()));
    let record = Rc::clone(&seen);
    let answer = move |pipeline: &Pipeline, input| {
        let wrong = fails(&input);
        record.borrow_mut().push(input);
        pipeline.apply(Create::of([wrong]))
    };
    _ = Kata::new(answer, |_| vec![false]).judge(inputs.with_seed(1), "");
    seen.take()
}

#[rstest]
#[case::small(999, 15)]
#[case::large(1000, 1)]
#[case::larger(1001, 1)]
fn a_large_input_meets_only_one_schedule(#[case] size: usize, #[case] schedules: usize) {
    assert_eq!(runs(given(vec![0; size]), |_| false).len(), schedules);
}

#[test]
fn shrinking_counts_up_a_little_and_then_bisects() {
    let mut lengths = Vec::from_iter(
        runs(given(0..65), |list| list.len() > 40)
            .iter()
            .map(Vec::len),
    );
    lengths.dedup();
    assert_eq!(lengths[..10], [65, 1, 2, 3, 4, 35, 50, 43, 39, 41]);
}

/// Judges an answer that is wrong on split work if its input is true, and counts its runs.
fn runs_when_split(inputs: Inputs<bool>) -> usize {
    let runs = Rc::new(Cell::new(0));
    let counter = Rc::clone(&runs);
    let answer = move |pipeline: &Pipeline, wrong| {
        counter.set(counter.get() + 1);
        let start = i32::from(wrong);
        pipeline
            .apply(Create::of([0; 8]))
            .apply(Combine::globally(BinaryFn::new(start, |a, b| a + b)))
            .apply(Map::new(move |total: i32| total - start))
    };
    let verdict = Kata::new(answer, |_| vec![0]).judge(inputs.with_seed(1), "");
    assert!(verdict.unwrap_err().law.is_some());
    runs.get()
}

#[test]
fn a_large_input_gets_fewer_throws_while_its_schedule_shrinks() {
    let [tiny, small, large, larger] = [1, 1000, 1001, 1002].map(|choices| {
        runs_when_split(generated(move |draw| {
            (0..choices).all(|_| draw.one_of(&[true]))
        }))
    });
    assert_eq!((tiny, large), (small, larger));
    assert!(large < small, "{large} and {small}");
}

/// Inputs of 100 choices that are true only for the first choices drawn, so every try at
/// shrinking is in vain. The cell counts the tries.
fn unshrinkable() -> (Inputs<bool>, Rc<Cell<usize>>) {
    let (first, tries) = (OnceCell::new(), Rc::new(Cell::new(0)));
    let counter = Rc::clone(&tries);
    let options = Vec::from_iter(0..100_000);
    let inputs = generated(move |draw| {
        let drawn = [(); 100].map(|()| draw.one_of(&options));
        let is_first = drawn == *first.get_or_init(|| drawn);
        counter.set(counter.get() + usize::from(!is_first));
        is_first
    });
    (inputs, tries)
}

#[test]
fn shrinking_gives_up_after_150_000_choices() {
    let (inputs, tries) = unshrinkable();
    runs(inputs, |&wrong| wrong);
    assert_eq!(tries.get(), 150_000 / 100);

    // Here a try counts once for each of 13 schedules, and the input is shrunk twice.
    let (inputs, tries) = unshrinkable();
    runs_when_split(inputs);
    assert_eq!(tries.get(), 2 * 150_000_usize.div_ceil(100 * 13));
}

/// The failure of an answer that keeps the last element, where the second is wanted.
fn keeps_last(input: Vec<i32>) -> Failure {
    let last = |input: PCollection<i32>| input.apply(Combine::globally(BinaryFn::new(0, |_, b| b)));
    let kata = Kata::transform(last, |numbers| vec![numbers[1]]);
    kata.judge(exactly(input), "").unwrap_err()
}

#[rstest]
#[case::short(10, 199, Some(Law::Commutativity))]
#[case::long(100, 200, None)]
#[case::longer(1000, 201, None)]
fn only_a_short_input_is_tried_in_other_orders(
    #[case] first: i32,
    #[case] characters: usize,
    #[case] law: Option<Law>,
) {
    let failure = keeps_last([vec![first], vec![9; 64], vec![1]].concat());
    assert_eq!((failure.input.len(), failure.law), (characters, law));
}

#[rstest]
#[case::small(9_997, 15)]
#[case::large(9_998, 1)]
fn an_exact_input_is_large_by_its_text(#[case] letters: usize, #[case] schedules: usize) {
    assert_eq!(
        runs(exactly("x".repeat(letters)), |_| false).len(),
        schedules
    );
}
