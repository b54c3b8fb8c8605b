//! What `Log` writes to a real program's standard output.

use mini_pipeline::{Schedule, prelude::*};

use crate::program::stdout_of;
use crate::support::{LARGE, create};

#[test]
fn what_a_program_prints() {
    let body = r#"
        let mean = pipeline.apply(Create::of(1..=10)).apply(Mean::globally());
        let logged = mean.apply(Log::of_elements());
        pipeline.apply(Create::of(["two\nlines", "🥕"])).apply(Log::of_elements());
        pipeline.apply(Create::of([("a", 1)])).apply(Log::of_elements().with_prefix("pair: "));
        println!("-- run");
        pipeline.run().unwrap();
        println!("-- collect");
        logged.collect().unwrap();
        println!("-- collect_under and explain");
        logged.collect_under(Default::default()).unwrap();
        logged.explain().unwrap();
        println!("-- end");
    "#;
    insta::assert_snapshot!(stdout_of("log", body));
}

#[test]
fn lines_from_several_threads_stay_whole() {
    let body = format!(
        "pipeline.apply(Create::of(0..{LARGE})).apply(Log::of_elements().with_prefix(\"n=\"));
        pipeline.run().unwrap();"
    );
    let stdout = stdout_of("log_on_threads", &body);
    let number = |line: &str| line.strip_prefix("n=")?.parse::<usize>().ok();
    let mut numbers = Vec::from_iter(stdout.lines().map(number));
    numbers.sort_unstable();
    assert!(numbers.into_iter().eq((0..LARGE).map(Some)));
}

#[test]
fn a_trace_keeps_the_lines_and_the_elements_pass_on() {
    let logged = create([1, 2]).apply(Log::of_elements().with_prefix("n="));
    let (elements, trace) = logged.trace(Schedule::even(1));
    assert_eq!(elements.unwrap(), [1, 2]);
    assert_eq!(trace.logged, ["n=1", "n=2"]);
}
