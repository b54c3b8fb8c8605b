//! What a learner sees without the grader. Each test runs some of the ignored cases below in a
//! process of their own.

use std::process::Command;

use checks::prelude::*;
use mini_pipeline::prelude::*;
use rstest::rstest;

#[rstest]
#[case::right_first(|input: PCollection<i32>| input)]
#[case::wrong_second(|input: PCollection<i32>| input.apply(Map::new(|x: i32| -x)))]
#[case::wrong_third(|_| panic!("this is not printed"))]
#[case::stub(|input| todo!("use {input:?}"))]
#[case::exits(|_| std::process::exit(0))]
#[case::endless(|_| loop { std::hint::spin_loop() })]
#[case::greedy(|_| { let _held = std::hint::black_box(vec![1_u8; 600 << 20]); loop { std::thread::park() } })]
#[case::workers_panic(|input: PCollection<i32>| input.apply(Map::new(|x: i32| 1 / x)))]
#[case::asleep(|_| loop { std::thread::park() })]
#[ignore = "the tests below run these"]
fn lesson(#[case] answer: fn(PCollection<i32>) -> PCollection<i32>) {
    Kata::transform(answer, |numbers| numbers).check(given(0..20_000), "This is why.");
}

#[test]
#[ignore = "the tests below run this"]
fn seeded() {
    let kata = Kata::transform(|input: PCollection<i32>| input, |_| vec![]);
    kata.check(generated(|_| vec![1]), "");
}

#[test]
#[ignore = "the tests below run this"]
fn own_check() {
    case(|| {
        assert_contains_in_any_order([("a", 1)], [("a", 2)]);
        Ok(())
    });
}

#[test]
#[ignore = "the tests below run this"]
fn costly() {
    let kata = Kata::transform(
        |input: PCollection<i32>| input.apply(Count::globally()),
        |numbers| vec![numbers.len() as u64],
    );
    let budget = Budget::on_workers(4).values_crossed(3);
    kata.check_cost(vec![7; 8], budget, "This is why.");
}

#[test]
#[ignore = "the tests below run this"]
fn bystanders() {
    case(|| {
        let another_test = std::thread::Builder::new().name("another_test".to_owned());
        _ = another_test
            .spawn(|| panic!("beside a case"))
            .unwrap()
            .join();
        Ok(())
    });
    _ = std::thread::spawn(|| panic!("after a case")).join();
}

pub fn hold_most_of_the_memory() {
    case(|| {
        let _held = std::hint::black_box(vec![1_u8; 300 << 20]);
        case(|| Ok(()));
        std::thread::sleep(std::time::Duration::from_millis(300));
        Ok(())
    });
}

fn run(cases: &[&str], environment: &[(&str, &str)]) -> (bool, String) {
    run_within("test_seconds: 20, memory_mib: 512", cases, environment)
}

/// Runs them as a lesson of a course with these limits, whose file was saved on Windows.
fn run_within(limits: &str, cases: &[&str], environment: &[(&str, &str)]) -> (bool, String) {
    let folder = checks::TempFolder::create();
    let lesson = folder.fresh_output().with_file_name("lesson");
    let listing = format!("\u{feff}limits: {{ {limits} }}\r\n");
    std::fs::write(lesson.with_file_name("course.yaml"), listing).unwrap();
    std::fs::create_dir(&lesson).unwrap();
    let mut command = Command::new(std::env::current_exe().unwrap());
    command
        .current_dir(lesson)
        .arg("--ignored")
        .args(cases)
        .env("RUST_BACKTRACE", "1");
    let output = command.envs(environment.iter().copied()).output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.success(), text)
}

fn report(cases: &[&str], environment: &[(&str, &str)]) -> String {
    let (passed, text) = run(cases, environment);
    assert!(
        !passed && !text.contains("panicked") && !text.contains('\x1b'),
        "{text}"
    );
    text[text.find('✗').expect(&text)..].to_owned()
}

#[test]
fn only_the_first_failure_is_printed() {
    let cases: [&[&str]; 4] = [
        &["right_first", "wrong_"],
        &["_stub"],
        &["own_check"],
        &["workers_panic"],
    ];
    insta::assert_snapshot!(cases.map(|cases| report(cases, &[])).concat());
}

#[test]
fn a_pass_prints_nothing_more() {
    let (passed, text) = run(&["right_first"], &[]);
    assert!(
        passed && text.contains("1 passed") && !text.contains('✗'),
        "{text}"
    );
}

#[test]
fn an_early_exit_is_no_pass() {
    assert!(report(&["_exits"], &[]).contains("ended before this case did"));
}

#[rstest]
#[case::endless("_endless", "Still running after 1 s of processor time")]
#[case::asleep("_asleep", "Still waiting after 3 s")]
fn the_time_limit_comes_from_the_course(#[case] answer: &str, #[case] said: &str) {
    let (passed, text) = run_within("test_seconds: 1", &[answer], &[]);
    assert!(!passed && text.contains(said), "{text}");
}

#[test]
fn memory_is_limited() {
    let (passed, text) = run(&["_greedy"], &[]);
    let said = match cfg!(target_os = "linux") {
        true => "memory allocation",
        false => "more than 512 MiB",
    };
    assert!(!passed && text.contains(said), "{text}");
}

#[test]
fn the_memory_of_cases_does_not_add_up() {
    let (passed, text) = run(&["::roomy", "--test-threads=2"], &[]);
    assert!(passed && text.contains("2 passed"), "{text}");
}

#[rstest]
#[case::chosen("41", "set GRADER_SEED=41.")]
#[case::not_a_number("soon", "GRADER_SEED is \"soon\"")]
fn the_environment_sets_the_seed(#[case] seed: &str, #[case] said: &str) {
    assert!(report(&["::seeded"], &[("GRADER_SEED", seed)]).contains(said));
}

#[test]
fn under_the_grader_each_case_panics_with_its_message() {
    let (passed, text) = run(&["wrong_"], &[("GRADER", "1")]);
    assert!(!passed && !text.contains('✗'), "{text}");
    assert!(text.contains("The result is wrong.") && text.contains("this is not printed"));
}

#[test]
fn a_run_over_its_budget_fails_with_the_reason() {
    let report = report(&["::costly"], &[]);
    assert!(report.contains("too much crosses") && report.contains("This is why."));
}

#[test]
fn panics_outside_an_answer_are_still_printed() {
    let (_, text) = run(&["::bystanders", "--nocapture"], &[]);
    assert!(
        text.contains("beside a case") && text.contains("after a case"),
        "{text}"
    );
}
