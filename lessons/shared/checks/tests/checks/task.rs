//! Messages name a line only if it is in a file called `task.rs`, as this one is.

use checks::prelude::*;
use mini_pipeline::prelude::*;
use rstest::rstest;

type Answer = fn(PCollection<i32>) -> PCollection<i32>;

fn message(answer: Answer) -> String {
    let kata = Kata::transform(answer, |numbers| numbers);
    let failure = kata.judge(exactly(vec![i32::MAX, 1]), "").unwrap_err();
    failure.to_string()
}

#[test]
fn a_panic_names_its_line() {
    let (message, line) = (message(|_| panic!("no answer")), line!());
    let ending = format!("no answer (task.rs line {line})");
    assert!(message.ends_with(&ending), "{message}");
}

#[test]
fn a_failed_transform_names_the_line_that_applied_it() {
    let (message, line) = (message(|input| input.apply(Sum::globally())), line!());
    let ending = format!("(task.rs line {line})");
    assert!(message.replace('\n', " ").ends_with(&ending), "{message}");
}

#[rstest]
#[case::while_building(|_| todo!())]
#[case::while_running(|input: PCollection<i32>| input.apply(Map::new(|_: i32| -> i32 { todo!() })))]
fn a_stub_names_no_line(#[case] answer: Answer) {
    assert_eq!(message(answer), "not yet implemented");
}
