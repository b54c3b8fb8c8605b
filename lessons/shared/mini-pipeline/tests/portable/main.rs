//! Pipelines on a Beam runner: Prism, or the one that `TEST_RUNNER` names. See `.ci/runners`.

#![forbid(unsafe_code)]

mod batches;
mod state;
mod streams;

use mini_pipeline::{Schedule, prelude::*};

fn runner() -> String {
    std::env::var("TEST_RUNNER").unwrap_or("prism".to_owned())
}

fn sorted<T: Element>(elements: Vec<T>) -> Vec<String> {
    let mut lines = Vec::from_iter(elements.iter().map(|element| format!("{element:?}")));
    lines.sort();
    lines
}

/// The runner gives the same elements as the local one, with the same timestamps, windows and panes.
#[track_caller]
fn assert_agrees<T: Element>(output: PCollection<T>) {
    let output = output.apply(Reify::windows());
    let remote = output.collect_in_test(&runner()).unwrap();
    let local = output.collect_under(Schedule::even(2)).unwrap();
    assert!(!local.is_empty(), "this would prove nothing");
    assert_eq!(sorted(remote), sorted(local));
}

fn create<T: Element>(elements: impl IntoIterator<Item = T>) -> PCollection<T> {
    Pipeline::new().apply(Create::of(elements))
}

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}
