//! The runner really splits and merges, and really takes the liberties that a schedule allows.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};
use std::thread;

use mini_pipeline::{Liberty, Schedule, prelude::*};
use rstest::rstest;

use crate::support::{LARGE, create};

/// A combiner that notes each liberty that it can tell from the calls that it gets.
#[derive(Clone, Default)]
struct Witness(Arc<Mutex<Vec<Liberty>>>);

#[derive(Clone, Debug, Default)]
struct Seen {
    inputs: Vec<u8>,
    was_merged: bool,
}

impl Witness {
    fn note(&self, liberty: Liberty, is_taken: bool) {
        self.0.lock().unwrap().extend(is_taken.then_some(liberty));
    }

    /// Whether any of 30 runs shows `liberty`, on a schedule that allows only `allowed`.
    fn sees(liberty: Liberty, allowed: Option<Liberty>) -> bool {
        let witness = Self::default();
        let output = create(0..12).apply(Combine::globally(witness.clone()));
        for seed in 0..30 {
            let plain = Schedule::even(4).with_seed(seed);
            let schedule = allowed.into_iter().fold(plain, Schedule::with);
            assert_eq!(output.collect_under(schedule).unwrap(), [12]);
        }
        witness.0.lock().unwrap().contains(&liberty)
    }
}

impl CombineFn<u8> for Witness {
    type Accumulator = Seen;
    type Output = usize;

    fn create_accumulator(&self) -> Seen {
        Seen::default()
    }

    fn add_input(&self, seen: &mut Seen, input: u8) {
        self.note(Liberty::AddAfterMerge, seen.was_merged);
        seen.inputs.push(input);
    }

    fn merge_accumulators(&self, parts: Vec<Seen>) -> Seen {
        for part in &parts {
            self.note(Liberty::Empties, part.inputs.is_empty());
            self.note(Liberty::NestMerges, part.was_merged);
        }
        Seen {
            inputs: parts.into_iter().flat_map(|part| part.inputs).collect(),
            was_merged: true,
        }
    }

    fn extract_output(&self, seen: Seen) -> usize {
        self.note(Liberty::Reorder, !seen.inputs.is_sorted());
        seen.inputs.len()
    }

    fn accumulator_coder(&self) -> Option<&dyn Coder<Seen>> {
        Some(self)
    }
}

impl Coder<Seen> for Witness {
    fn encode(&self, seen: &Seen) -> Vec<u8> {
        seen.inputs.clone()
    }

    fn decode(&self, bytes: &[u8]) -> Result<Seen, DecodeError> {
        self.note(Liberty::Encode, true);
        Ok(Seen {
            inputs: bytes.to_vec(),
            was_merged: false,
        })
    }
}

#[test]
fn each_liberty_is_taken_when_allowed_and_not_otherwise() {
    // A combiner cannot see the others. `lifecycle.rs` and `state.rs` test those.
    let is_with_merges = |it: &Liberty| !matches!(it, Liberty::Retry | Liberty::Redeliver);
    for liberty in Liberty::ALL.into_iter().filter(is_with_merges) {
        assert!(Witness::sees(liberty, Some(liberty)), "no {liberty:?}");
        assert!(!Witness::sees(liberty, None), "unasked {liberty:?}");
    }
}

#[test]
fn seeds_both_allow_and_deny_each_liberty() {
    for liberty in Liberty::ALL {
        let allowing = (0..30).filter(|seed| Schedule::seeded(*seed).takes(liberty));
        assert!((1..30).contains(&allowing.count()), "{liberty:?}");
    }
}

#[rstest]
fn a_seed_repeats_exactly_and_seeds_differ(#[values(12, LARGE)] size: usize) {
    let keyed = create(0..size).apply(Map::new(|x: usize| (x % 3, x)));
    let means = keyed.apply(Mean::per_key());
    let record = |seed| format!("{:?}", means.trace(Schedule::seeded(seed)));
    let first = Vec::from_iter((0..4).map(record));

    assert!(first == Vec::from_iter((0..4).map(record)));
    assert_eq!(HashSet::<&String>::from_iter(&first).len(), 4);
}

#[rstest]
fn each_worker_folds_a_share_and_one_merge_joins_them(
    #[values(12, LARGE)] size: usize,
    #[values(2, 4)] workers: usize,
) {
    let count = create(0..size).apply(Count::globally());
    let (_, trace) = count.trace(Schedule::even(workers));
    let shuffle = &trace.shuffles[0];

    assert_eq!(shuffle.inputs(), size);
    assert_eq!(shuffle.values_crossed(), workers);
    assert_eq!(shuffle.widest_merge(), workers);
}

#[test]
fn the_default_schedule_splits_even_two_elements() {
    let output = create([1, 2]).apply(Count::globally());
    let (_, trace) = output.trace(Schedule::default());
    assert_eq!(trace.shuffles[0].widest_merge(), 2);
}

#[rstest]
#[case::small(12, Schedule::even(4), 1)]
#[case::large(LARGE, Schedule::even(4), 4)]
#[case::seeded(LARGE, Schedule::seeded(0), 1)]
fn threads_used(#[case] size: usize, #[case] schedule: Schedule, #[case] threads: usize) {
    let ids = create(0..size).apply(Map::new(|_: usize| thread::current().id()));
    let distinct = ids.apply(Count::per_element()).collect_under(schedule);
    assert_eq!(distinct.unwrap().len(), threads);
}

/// With this many keys the runner shuffles first, whether they repeat at once or only later.
#[test]
fn very_many_keys_give_the_same_results() {
    const KEYS: u64 = 30_000;
    let pairs = (0..KEYS * 11).map(|index| (index % KEYS, index / KEYS));
    let totals = create(pairs).apply(Sum::per_key());
    for workers in [1, 3] {
        let mut totals = totals.collect_under(Schedule::even(workers)).unwrap();
        totals.sort_unstable();
        assert!(totals.into_iter().eq((0..KEYS).map(|key| (key, 55))));
    }
}

#[test]
fn an_error_among_very_many_keys_names_its_key() {
    let pairs = (0..40_000).map(|key| (key, 200_u8)).chain([(7, 200)]);
    let error = create(pairs).apply(Sum::per_key()).collect().unwrap_err();
    assert_eq!(error.message, "for key 7, the total does not fit in u8");
}
