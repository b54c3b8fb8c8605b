//! A failure in user code ends the run with its message, its transform and the line of its `apply`.

use mini_pipeline::{Liberty, Schedule, prelude::*};
use rstest::rstest;

use crate::support::{LARGE, create, schedules};

#[track_caller]
fn assert_error(error: Error, message: &str, transform: &str, line: u32) {
    assert_eq!((&*error.message, &*error.transform), (message, transform));
    let place = error.applied_at;
    assert_eq!((place.file(), place.line()), (file!(), line));
}

fn refuse_seven(x: usize) -> usize {
    assert!(x != 7, "{x} is unlucky");
    x
}

#[rstest]
fn a_panic_is_blamed_on_its_own_step(#[values(10, LARGE)] size: usize) {
    let before = create(0..size).apply(Filter::by(|_: &usize| true));
    let (failing, line) = (before.apply(Map::new(refuse_seven)), line!());
    let after = failing.apply(Count::globally());

    let by_run = after.pipeline().run().unwrap_err();
    let by_collect = schedules(size).map(|schedule| after.collect_under(schedule).unwrap_err());
    for error in by_collect.chain([by_run]) {
        assert_error(error, "7 is unlucky", "Map", line);
    }
    assert_eq!(before.collect().unwrap().len(), size);
}

#[test]
fn a_step_within_a_composite_is_named_with_it() {
    struct Lucky;
    impl PTransform<PCollection<usize>> for Lucky {
        type Output = (PCollection<usize>, u32);

        fn expand(self, input: PCollection<usize>) -> Self::Output {
            (input.apply(Map::new(refuse_seven)), line!())
        }
    }
    let (output, line) = create([7]).apply(Lucky);
    let error = output.collect().unwrap_err();
    assert_error(error, "7 is unlucky", "Lucky/Map", line);
}

/// A combiner that panics in the method of this name, and whose coder cannot read its own bytes.
struct PanicsIn(&'static str);

impl PanicsIn {
    fn enter(&self, method: &str) {
        assert!(self.0 != method, "{method} broke");
    }
}

impl CombineFn<usize> for PanicsIn {
    type Accumulator = ();
    type Output = ();

    fn create_accumulator(&self) {
        self.enter("create");
    }
    fn add_input(&self, (): &mut (), _: usize) {
        self.enter("add");
    }
    fn merge_accumulators(&self, _: Vec<()>) {
        self.enter("merge");
    }
    fn extract_output(&self, (): ()) {
        self.enter("extract");
    }
    fn accumulator_coder(&self) -> Option<&dyn Coder<()>> {
        Some(self)
    }
}

impl Coder<()> for PanicsIn {
    fn encode(&self, (): &()) -> Vec<u8> {
        Vec::new()
    }
    fn decode(&self, _: &[u8]) -> Result<(), DecodeError> {
        Err(DecodeError::Truncated)
    }
}

#[rstest]
fn a_panic_in_a_combiner(
    #[values("create", "add", "merge", "extract")] method: &'static str,
    #[values(10, LARGE)] size: usize,
) {
    let combine = Combine::globally(PanicsIn(method));
    let (output, line) = (create(0..size).apply(combine), line!());
    let message = format!("{method} broke");
    for error in [output.collect().unwrap_err(), output.explain().unwrap_err()] {
        assert_error(error, &message, "Combine.globally(PanicsIn)", line);
    }
}

#[test]
fn what_errors_look_like() {
    let overflow = create([("a", 200_u8), ("a", 100)]).apply(Sum::per_key());
    let unfinished = create([1]).apply(Filter::by(|_: &i32| todo!("keep odd numbers")));
    let no_text = create([1]).apply(Filter::by(|_: &i32| std::panic::panic_any(1)));
    let bad_coder = create([1]).apply(Combine::globally(PanicsIn("nothing")));
    let encoding = Schedule::even(2).with(Liberty::Encode);

    let errors = [
        overflow.collect().unwrap_err(),
        unfinished.collect().unwrap_err(),
        no_text.collect().unwrap_err(),
        bad_coder.collect_under(encoding).unwrap_err(),
    ];
    let shown = errors.map(|error| {
        assert_eq!(format!("{error:?}"), error.to_string());
        let place = format!("{}:{}", file!(), error.applied_at.line());
        error.to_string().replace(&place, "[file]:[line]")
    });
    insta::assert_snapshot!(shown.join("\n\n"));
}
