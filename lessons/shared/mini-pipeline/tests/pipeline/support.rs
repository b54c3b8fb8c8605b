//! Ways to run one pipeline on many schedules.

use mini_pipeline::{Schedule, prelude::*};

/// Enough elements for the runner to start threads and to cut each share into several bundles.
pub const LARGE: usize = 50_000;

pub fn create<T: Element>(elements: impl IntoIterator<Item = T>) -> PCollection<T> {
    Pipeline::new().apply(Create::of(elements))
}

/// One worker, even shares and seeded schedules. Large input gets fewer seeds, to stay quick.
pub fn schedules(input_size: usize) -> impl Iterator<Item = Schedule> {
    let seeds = if input_size < LARGE { 0..100 } else { 0..3 };
    let even = [1, 2, 3, 8].map(Schedule::even);
    even.into_iter().chain(seeds.map(Schedule::seeded))
}

/// Asserts that every schedule gives `expected`, in any order.
///
/// Elements are compared as `Debug` prints them, so NaN equals NaN and -0.0 differs from 0.0.
#[track_caller]
pub fn assert_gives<T: Element, O: Element>(
    input: &[T],
    transform: impl PTransform<PCollection<T>, Output = PCollection<O>>,
    expected: &[O],
) {
    let output = create(input.to_vec()).apply(transform);
    for schedule in schedules(input.len()) {
        let actual = output.collect_under(schedule).unwrap();
        assert_eq!(printed(&actual), printed(expected), "under {schedule:?}");
    }
}

/// Like [`assert_gives`], and again on threads, for input whose copies leave the result as it is.
#[track_caller]
pub fn assert_copies_give<T: Element, O: Element, P>(
    input: &[T],
    transform: impl Fn() -> P,
    expected: &[O],
) where
    P: PTransform<PCollection<T>, Output = PCollection<O>>,
{
    assert_gives(input, transform(), expected);
    assert_gives(&spread(input, input[0].clone()), transform(), expected);
}

/// A large input in which `elements` lie far apart, with `filler` between them.
pub fn spread<T: Clone>(elements: &[T], filler: T) -> Vec<T> {
    let mut large = vec![filler; LARGE];
    for (index, element) in elements.iter().enumerate() {
        large[index * LARGE / elements.len()] = element.clone();
    }
    large
}

fn printed<T: Element>(elements: &[T]) -> Vec<String> {
    let mut lines = Vec::from_iter(elements.iter().map(|element| format!("{element:?}")));
    lines.sort();
    lines
}

/// The lines that `Log` prints for `output`, sorted. They must be the same under every schedule.
pub fn logged<T: Element>(output: &PCollection<T>) -> Vec<String> {
    let logged = output.apply(Log::of_elements());
    let mut runs = schedules(0).map(|schedule| {
        let (result, mut trace) = logged.trace(schedule);
        result.unwrap();
        trace.logged.sort();
        trace.logged
    });
    let first = runs.next().unwrap();
    runs.for_each(|run| assert_eq!(run, first));
    first
}

pub fn seconds(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}
