use checks::prelude::*;
use mini_pipeline::prelude::*;

type Numbers = PCollection<i32>;

fn total(numbers: Vec<i32>) -> Vec<i32> {
    vec![numbers.iter().sum()]
}

fn overflows(numbers: &[i32]) -> bool {
    i32::try_from(numbers.iter().copied().map(i64::from).sum::<i64>()).is_err()
}

fn sum_kata(answer: fn(Numbers) -> Numbers) -> Kata<Vec<i32>, i32> {
    Kata::transform(answer, total).fails_when(|numbers| overflows(numbers))
}

fn message(answer: fn(Numbers) -> Numbers, inputs: Inputs<Vec<i32>>) -> String {
    let failure = sum_kata(answer)
        .judge(inputs, "This is why it matters.")
        .unwrap_err();
    assert_eq!(failure.law, None);
    failure.to_string()
}

#[test]
fn a_right_answer_passes_however_it_is_written() {
    let answers: [fn(Numbers) -> Numbers; 3] = [
        |input| input.apply(Sum::globally()),
        |input| input.apply(Log::of_elements()).apply(Sum::globally()),
        |input| {
            // A source of the answer's own and a second branch are no shortcuts.
            let zero = input.pipeline().apply(Create::of([0]));
            input.apply(Count::globally());
            input.apply(Flatten::with([&zero])).apply(Sum::globally())
        },
    ];
    for answer in answers {
        let numbers = generated(|draw| draw.list(|draw| draw.int(-9..=9)));
        for inputs in [
            numbers,
            typical(|draw| draw.list(Draw::i32)),
            given([i32::MAX, 1]),
            given(0..20_000),
        ] {
            sum_kata(answer).judge(inputs, "").unwrap();
        }
    }
}

#[test]
fn failures_read_well() {
    let numbers = generated(|draw| draw.list(|draw| draw.int(-9..=9))).with_seed(3);
    let messages = [
        message(|input| input.apply(Max::globally()), given(1..=10)),
        message(|input| input.apply(Max::globally()), given([])),
        message(
            |input| input.apply(Max::globally().with_default(0)),
            numbers,
        ),
        message(
            |input| input.apply(Max::globally()),
            exactly(vec![i32::MAX, 1]),
        ),
        message(|input| input, given([5, 6])),
        message(
            |input| input.apply(Min::globally()),
            exactly(Vec::from_iter(0..500)),
        ),
        message(|input| input.apply(Map::new(|x: i32| 1 / x)), given([0])),
        message(|_| panic!("no answer"), given([1])),
        message(|input| todo!("sum {input:?}"), given([i32::MAX, 1])),
        message(
            |input| input.apply(Map::new(|x: i32| -> i32 { todo!("use {x}") })),
            given([4]),
        ),
    ];
    insta::assert_snapshot!(messages.join("\n\n---\n"));
}

#[test]
fn shrinking_stays_inside_the_domain() {
    let kata = sum_kata(|input| input.apply(Max::globally())).assuming(|list| list.len() > 2);
    assert_eq!(
        kata.judge(given(1..=10), "").unwrap_err().input,
        "[1, 2, 3]"
    );
}

#[test]
fn a_case_that_tries_no_input_fails() {
    let kata = sum_kata(|input| input.apply(Sum::globally())).assuming(|_| false);
    for inputs in [given([1]), generated(|_| vec![1])] {
        assert!(
            kata.judge(inputs, "")
                .unwrap_err()
                .to_string()
                .contains("assuming")
        );
    }
}

#[test]
fn options_decide_which_floats_are_the_same() {
    let passes = |kata: Kata<Vec<f64>, f64>, input| kata.judge(given([input]), "").is_ok();
    let negated = || Kata::transform(|input| input.apply(Map::new(|x: f64| -x)), |input| input);

    assert!(passes(negated(), 0.0));
    assert!(!passes(negated().signed_zeros(), 0.0));
    assert!(!passes(negated(), 0.1));
    assert!(passes(negated().signed_zeros().rounding(|_| 0.25), 0.1));
}

#[test]
fn an_assertion_judges_the_runs_and_the_message_stays_the_same() {
    let wrong = || Kata::transform(|input: Numbers| input.apply(Max::globally()), total);
    let message = |kata: Kata<_, _>| kata.judge(given(1..=10), "Why.").unwrap_err().to_string();
    let asserting =
        wrong().asserting(|_, actual, expected| assert_contains_in_any_order(actual, expected));

    assert_eq!(message(asserting), message(wrong()));
    assert!(
        wrong()
            .asserting(|_, _, _| ())
            .judge(given(1..=10), "")
            .is_ok()
    );
}
