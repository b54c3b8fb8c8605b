use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use checks::prelude::*;
use mini_pipeline::prelude::*;

/// Every input that a passing case generates.
pub fn drawn<I: Element>(seed: u64, build: fn(&mut Draw) -> I) -> Vec<I> {
    let seen = Rc::new(RefCell::new(Vec::new()));
    let record = Rc::clone(&seen);
    let inputs = generated(move |draw| record.borrow_mut().push(build(draw)));
    let kata = Kata::new(|pipeline, ()| pipeline.apply(Create::of([0])), |()| vec![0]);
    kata.judge(inputs.with_seed(seed), "").unwrap();
    seen.take()
}

/// The input that is reported for an answer that fails wherever `fails` says.
fn shrunk<I: Element>(inputs: Inputs<I>, fails: fn(&I) -> bool) -> String {
    let answer = move |pipeline: &Pipeline, input| pipeline.apply(Create::of([fails(&input)]));
    let verdict = Kata::new(answer, |_| vec![false]).judge(inputs.with_seed(1), "");
    verdict.unwrap_err().input
}

#[test]
fn a_seed_gives_the_same_inputs_on_every_machine() {
    let inputs = drawn(7, |draw| {
        draw.list(|draw| (draw.int(-99..=99), draw.float(-5.0..=5.0)))
    });
    insta::assert_snapshot!(format!("{:?}", &inputs[..6]));
    assert_ne!(drawn(7, Draw::bool), drawn(8, Draw::bool));
}

#[test]
fn draws_fill_their_range_and_stay_inside_it() {
    let all = |build| BTreeSet::from_iter((0..5).flat_map(|seed| drawn(seed, build)));
    assert_eq!(all(|draw| draw.int(-2..=3)), BTreeSet::from_iter(-2..=3));
    assert_eq!(all(|draw| draw.int(4..=6)), BTreeSet::from_iter(4..=6));
    assert_eq!(all(|draw| draw.int(-6..=-4)), BTreeSet::from_iter(-6..=-4));
    assert_eq!(
        all(|draw| draw.one_of(&[7, 8, 9])),
        BTreeSet::from_iter(7..=9)
    );
    assert_eq!(
        all(|draw| draw.list_of(2..=4, |_| ()).len() as i32),
        BTreeSet::from_iter(2..=4)
    );
    assert_eq!(
        all(|draw| (draw.float(-1.0..=0.5) * 2.0).floor() as i32),
        BTreeSet::from_iter(-2..=1)
    );
    let wide = all(|draw| draw.int(i32::MIN..=i32::MAX));
    assert!([i32::MIN, 0, i32::MAX].iter().all(|end| wide.contains(end)));
}

#[test]
fn generated_inputs_shrink_to_the_simplest_that_fails() {
    let numbers = || generated(|draw| draw.list(|draw| draw.int(-1000..=1000)));
    assert_eq!(
        shrunk(numbers(), |list| list.iter().any(|&x| x >= 500)),
        "[500]"
    );
    assert_eq!(
        shrunk(numbers(), |list| list.iter().any(|&x| x < -17)),
        "[-18]"
    );
    assert_eq!(shrunk(numbers(), |list| list.len() > 2), "[0, 0, 0]");
    assert_eq!(shrunk(generated(|draw| draw.int(10..=99)), |_| true), "10");
    assert_eq!(
        shrunk(generated(|draw| draw.list_of(2..=9, Draw::bool)), |_| true),
        "[false, false]"
    );
}

#[test]
fn given_inputs_lose_elements_but_keep_one() {
    assert_eq!(
        shrunk(given(1..=10), |list| list.contains(&4) && list.contains(&9)),
        "[4, 9]"
    );
    assert_eq!(shrunk(given(1..=20_000), |_| true), "[1]");
    assert_eq!(shrunk(given(Vec::<i32>::new()), |_| true), "[]");
    assert_eq!(shrunk(exactly(vec![1, 2]), |_| true), "[1, 2]");
}

#[test]
fn a_range_that_starts_at_zero_seldom_gives_zero() {
    let numbers = (0..5).flat_map(|seed| drawn(seed, |draw| draw.int(0..=1000)));
    let zeros = numbers.filter(|&number| number == 0).count();
    assert!((1..40).contains(&zeros), "{zeros} of 200");
}
