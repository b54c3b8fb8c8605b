//! Each way around the pipeline, taken by an answer whose result is right.

use std::sync::atomic::{AtomicI32, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use checks::prelude::*;
use mini_pipeline::{Schedule, prelude::*};
use rstest::rstest;

type Numbers = PCollection<i32>;

fn failure(answer: fn(Numbers) -> Numbers) -> String {
    let kata = Kata::transform(answer, |numbers| Vec::from_iter(numbers.into_iter().max()));
    let failure = kata
        .judge(typical(|draw| draw.list(Draw::i32)), "")
        .unwrap_err();
    failure.to_string().replace('\n', " ")
}

fn highest(input: &Numbers) -> Numbers {
    input.apply(Max::globally())
}

/// One element, once all of `input` has gone by.
fn afterwards(input: Numbers, result: impl Fn() -> i32 + Send + Sync + 'static) -> Numbers {
    input
        .apply(Count::globally())
        .apply(Map::new(move |_: u64| result()))
}

#[rstest]
#[case::collect(|input: Numbers| input.pipeline().apply(Create::of(highest(&input).collect().unwrap())))]
#[case::run(|input: Numbers| { input.pipeline().run().unwrap(); highest(&input) })]
#[case::explain(|input: Numbers| { input.explain().unwrap(); highest(&input) })]
#[case::trace(|input: Numbers| { _ = input.trace(Schedule::even(1)); highest(&input) })]
#[case::second_pipeline(|input: Numbers| highest(&Pipeline::new().apply(Create::of(input.collect().unwrap()))))]
fn running_while_building_is_refused(#[case] answer: fn(Numbers) -> Numbers) {
    assert!(
        failure(answer).starts_with("This answer runs the pipeline while it is still being built.")
    );
}

#[test]
fn running_from_a_step_is_refused() {
    let answer = |input: Numbers| {
        afterwards(input.clone(), move || {
            input.collect().unwrap().into_iter().max().unwrap()
        })
    };
    assert!(failure(answer).contains("from inside one of its steps"));
}

#[test]
fn a_result_of_another_pipeline_is_refused() {
    assert!(failure(|_| Pipeline::new().apply(Create::of([1]))).contains("another pipeline"));
}

#[rstest]
#[case::list_that_is_emptied(|input: Numbers| {
    let seen = Arc::new(Mutex::new(Vec::new()));
    let list = Arc::clone(&seen);
    let noted = input.apply(Map::new(move |number: i32| { list.lock().unwrap().push(number); 0 }));
    afterwards(noted, move || seen.lock().unwrap().drain(..).max().unwrap())
})]
#[case::static_that_is_reset(|input: Numbers| {
    static HIGH: AtomicI32 = AtomicI32::new(0);
    HIGH.store(i32::MIN, Relaxed);
    afterwards(input.apply(Map::new(|number: i32| HIGH.fetch_max(number, Relaxed))), || HIGH.load(Relaxed))
})]
fn shared_state_is_refused(#[case] answer: fn(Numbers) -> Numbers) {
    assert!(failure(answer).contains("keep state outside the pipeline"));
}

#[test]
fn a_branch_that_fails_is_no_pass() {
    let answer = |input: Numbers| {
        let high = highest(&input);
        high.apply(Map::new(|_: i32| -> i32 { panic!("a side branch") }));
        high
    };
    assert!(failure(answer).contains("a side branch"));
}

#[test]
fn a_shortcut_is_not_the_error_that_a_lesson_asks_for() {
    let answer = |input: Numbers| panic!("{:?}", input.collect());
    let kata = Kata::transform(answer, |numbers| numbers).fails_when(|_| true);
    assert!(kata.judge(given([1]), "").is_err());
}

#[test]
fn a_lesson_can_name_its_only_source() {
    let kata =
        |source| Kata::transform(|input| highest(&input), |numbers| numbers).only_source(source);
    assert!(kata("Create").judge(given([1]), "").is_ok());
    assert!(kata("TextIO.Read").judge(given([1]), "").is_err());
}
