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
    insta::assert_snapshot!(format!("{:?}", &inputs[16..24]));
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

/// Whether one of the inputs that no seed moves is of this kind.
fn always_draws<I: Element + PartialEq>(build: fn(&mut Draw) -> I, kinds: &[fn(&I) -> bool]) {
    let (one, other) = (drawn(1, build), drawn(2, build));
    let fixed = one.iter().zip(&other).take_while(|(a, b)| a == b);
    let fixed = Vec::from_iter(fixed.map(|(input, _)| input));
    for (index, kind) in kinds.iter().enumerate() {
        assert!(fixed.iter().any(|input| kind(input)), "kind {index}");
    }
}

#[test]
fn every_seed_gives_the_edges_and_magnitudes_of_integers() {
    always_draws::<Vec<i32>>(
        |draw| draw.list_of(2..=40, Draw::i32),
        &[
            |list| list.iter().all(|&x| x == i32::MIN),
            |list| list.iter().all(|&x| x == i32::MAX),
            |list| list.iter().all(|&x| x == 0),
            |list| list.iter().any(|x| (300..30_000).contains(x)),
            |list| list[0] != 0 && list.iter().any(|&x| x == list[0].wrapping_neg()),
            |list| {
                list.windows(2)
                    .any(|x| x[0] != x[1] && x[0] as f32 == x[1] as f32)
            },
            |list| {
                list.windows(2)
                    .any(|x| x[0] != x[1] && x[0] as u16 == x[1] as u16)
            },
        ],
    );
}

#[test]
fn every_seed_gives_tiny_huge_and_fine_floats() {
    always_draws::<Vec<f64>>(
        |draw| draw.list_of(2..=40, |draw| draw.float(f64::MIN..=f64::MAX)),
        &[
            |list| list.iter().all(|&x| x != 0.0 && x as f32 == 0.0),
            |list| {
                list.iter()
                    .any(|&x| x.is_finite() && (x as f32).is_infinite())
            },
            |list| {
                list.iter()
                    .any(|&x| x > 0.5 && x.fract() != 0.0 && x.next_up().fract() == 0.0)
            },
        ],
    );
}

#[test]
fn every_seed_gives_awkward_times_and_text() {
    always_draws::<Vec<i64>>(
        |draw| draw.list(|draw| draw.time(60).millis()),
        &[
            |list| list.iter().any(|&millis| millis < 0),
            |list| list.iter().any(|&millis| millis > 1000 << 31),
            |list| list.iter().any(|&millis| millis % 60_000 == 0),
            |list| list.iter().any(|&millis| millis % 60_000 == 59_999),
        ],
    );
    always_draws::<String>(
        |draw| draw.list(|draw| draw.text(char::is_alphanumeric)).concat(),
        &[
            |text| text.contains(|it: char| it.is_numeric() && !it.is_ascii()),
            |text| text.contains(|it: char| it.is_uppercase() && !it.is_ascii()),
            |text| text.contains(|it: char| it.len_utf8() == 4),
        ],
    );
}

#[test]
fn typical_inputs_have_no_edge_cases() {
    let inputs = typical_inputs(|draw| {
        let numbers = draw.list(Draw::i32);
        let rest = (
            draw.float(-1e9..=1e9),
            draw.time(60),
            draw.text(|_| true),
            draw.unusual(),
        );
        (numbers, rest)
    });
    let mut lengths = BTreeSet::new();
    for (numbers, (float, time, text, unusual)) in inputs.unwrap() {
        assert!(numbers.len() >= 5 && lengths.insert(numbers.len()));
        assert_eq!(BTreeSet::from_iter(&numbers).len(), numbers.len());
        assert!(numbers.iter().all(|number| (1..100).contains(number)));
        assert!((1.0..100.0).contains(&float) && float.fract() != 0.0);
        assert!(time.millis() > 0 && time.millis() % 1000 == 0 && time.seconds() % 5 != 0);
        assert!(text.bytes().all(|byte| byte.is_ascii_lowercase()) && !unusual);
    }
    assert_eq!(lengths.len(), 5);
}

#[test]
fn under_any_seed_a_typical_case_fails_a_constant_and_lets_an_edge_case_go() {
    let passes = |answer: fn(PCollection<i32>) -> PCollection<i32>, seed| {
        let kata = Kata::transform(answer, |numbers| Vec::from_iter(numbers.into_iter().max()));
        kata.judge(typical(|draw| draw.list(Draw::i32)).with_seed(seed), "")
            .is_ok()
    };
    for seed in 0..100 {
        assert!(passes(
            |input| input.apply(Combine::globally(BinaryFn::new(0, i32::max))),
            seed
        ));
        assert!(!passes(
            |input| input.pipeline().apply(Create::of([96])),
            seed
        ));
    }
}
