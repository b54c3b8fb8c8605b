use std::collections::{BTreeMap, BTreeSet};

use checks::prelude::*;
use rstest::rstest;

use crate::model::{Code, Fault, Station};
use crate::task::{codes, stations, stations_per_code};

const EXAMPLE: [Fault; 4] = [("hut", 4), ("hut", 4), ("hut", 7), ("bay", 7)];

#[rstest]
#[case::example(
    given(EXAMPLE),
    "stations lists a station once, however many faults and codes it has."
)]
#[case::typical(typical(faults), "")]
#[case::similar_names(given([("hut", 0), ("Hut", 0), ("hut ", 0)]), "stations tells apart names that differ at all, and 0 is a fault too.")]
#[case::no_stations(given([]), "stations has nobody to list if the log is empty.")]
#[case::generated(generated(faults), "")]
fn task_1_stations(#[case] inputs: Inputs<Vec<Fault>>, #[case] why: &str) {
    stations_kata().check(inputs, why);
}

#[rstest]
#[case::example_codes(
    given(EXAMPLE),
    "codes lists a code once, however many stations report it."
)]
#[case::typical_codes(typical(faults), "")]
#[case::extreme_codes(given([("hut", 0), ("hut", Code::MAX), ("hut", Code::MAX - 1)]), "codes takes any u32 for a code, 0 included.")]
#[case::no_codes(given([]), "codes has nothing to list if the log is empty.")]
#[case::generated_codes(generated(faults), "")]
fn task_2_codes(#[case] inputs: Inputs<Vec<Fault>>, #[case] why: &str) {
    codes_kata().check(inputs, why);
}

#[rstest]
#[case::example_counts(
    given(EXAMPLE),
    "stations_per_code counts a station once for each code that it reports."
)]
#[case::typical_counts(typical(faults), "")]
#[case::shared_code(given([("hut", 0), ("Hut", 0), ("hut", Code::MAX)]), "stations_per_code counts every station that has a code, even one that has others too.")]
#[case::run_together(given([("hut1", 1), ("hut", 11), ("1hut", 1), ("hut ", 11), (" hut", 11)]), "These faults are different, although their names and codes read alike when they are run together.")]
#[case::no_counts(given([]), "stations_per_code has no code to give a count to if the log is empty.")]
#[case::generated_counts(generated(faults), "")]
fn task_3_counts(#[case] inputs: Inputs<Vec<Fault>>, #[case] why: &str) {
    counts_kata().check(inputs, why);
}

#[rstest]
#[case::repeats_stay_home(
    |n| (["hut", "bay"][n as usize % 2], n % 3),
    Budget::on_workers(8).values_crossed(100),
    "A worker can drop its own repeats before anything crosses."
)]
#[case::nobody_holds_every_code(
    |n| ("hut", n),
    Budget::on_workers(8).accumulator_size(400),
    "All the different codes may not fit on one worker, so no accumulator may gather them."
)]
#[case::nobody_holds_every_station(
    |n| (&*format!("mast {n}").leak(), 4),
    Budget::on_workers(8).accumulator_size(400),
    "All the different stations may not fit on one worker, so no accumulator may gather them."
)]
fn total_cost(#[case] fault: fn(u32) -> Fault, #[case] budget: Budget, #[case] why: &str) {
    let faults = Vec::from_iter((0..LOG_LENGTH).map(fault));
    let about = |function| format!("This is about {function}. {why}");
    stations_kata().check_cost(faults.clone(), budget, &about("stations"));
    codes_kata().check_cost(faults.clone(), budget, &about("codes"));
    counts_kata().check_cost(faults, budget, &about("stations_per_code"));
}

const LOG_LENGTH: u32 = 600;

fn stations_kata() -> Kata<Vec<Fault>, Station> {
    Kata::transform(stations, |faults| {
        different(faults.iter().map(|fault| fault.0))
    })
}

fn codes_kata() -> Kata<Vec<Fault>, Code> {
    Kata::transform(codes, |faults| {
        different(faults.iter().map(|fault| fault.1))
    })
}

fn counts_kata() -> Kata<Vec<Fault>, (Code, u64)> {
    Kata::transform(stations_per_code, |faults| {
        let mut counts = BTreeMap::new();
        for (_, code) in different(faults) {
            *counts.entry(code).or_default() += 1;
        }
        Vec::from_iter(counts)
    })
}

fn different<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    Vec::from_iter(BTreeSet::from_iter(items))
}

fn faults(draw: &mut Draw) -> Vec<Fault> {
    draw.list(|draw| (draw.station(), draw.int_mostly(1..=6, 0..=Code::MAX)))
}
