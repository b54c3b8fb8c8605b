// The starter's accumulator is `()`.
#![allow(clippy::let_unit_value, clippy::unit_arg)]

use std::collections::{BTreeMap, BTreeSet};

use checks::prelude::*;
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::dice;
use crate::task::SampleFn;
use Work::{Merge, Then, Worker};

#[rstest]
#[case::example(2, given([1, 2, 3, 4]), "A sample has as many readings as its size, and takes none of them twice.")]
#[case::typical(3, typical(readings), "")]
#[case::too_few(3, given([7, 7]), "With too few readings, the sample is all of them, repeats included.")]
#[case::extremes(5, given([i32::MIN, -1, 0, i32::MAX - 1, i32::MAX]), "Any i32 can be a reading.")]
#[case::size_zero(0, given([1, 2]), "A sample of 0 is an empty list.")]
#[case::empty_input(2, given([]), "No readings give one element, an empty list.")]
#[case::large_sample(1_050, given((0..1_100).map(|n| n % 7)), "A sample can have any size.")]
#[case::generated(4, generated(readings), "")]
fn answer(#[case] size: usize, #[case] inputs: Inputs<Vec<i32>>, #[case] why: &str) {
    kata(size).check(inputs, why);
}

#[rstest]
#[case::typical_chances(1, Merge(&[Worker(&[1]), Worker(&[2, 3, 4, 5])]), "A reading must gain nothing by its value, by its place or by being on a quiet worker.")]
#[case::one_worker(1, Worker(&[1, 2, 3]), "Early and late readings must have the same chance.")]
#[case::two_full_samples(2, Merge(&[Worker(&[1, 2]), Worker(&[3, 4])]), "Each pair must be as likely as any other, and not just each reading.")]
#[case::every_pair(2, Merge(&[Worker(&[1, 2]), Worker(&[]), Worker(&[3])]), "Two readings must be as likely to come up together whether or not they shared a worker.")]
#[case::part_of_a_sample(2, Merge(&[Worker(&[1]), Worker(&[2, 3, 4])]), "When a merge takes only some of a worker's sample, each of those must be as likely.")]
#[case::repeats(1, Merge(&[Worker(&[5, 5]), Worker(&[5, 9])]), "A repeat is one more reading, with a chance of its own.")]
#[case::merge_of_merges(1, Merge(&[Merge(&[Worker(&[1, 2]), Worker(&[3, 4])]), Worker(&[5])]), "What comes out of a merge still stands for all the readings that went in.")]
#[case::adding_after_a_merge(1, Then(&Merge(&[Worker(&[1]), Worker(&[2, 3])]), 4), "A reading that is added after a merge has the same chance as those before it.")]
fn fairness(#[case] size: usize, #[case] work: Work, #[case] why: &str) {
    case(|| check_chances(size, work).map_err(|problem| format!("{problem}\n\n{why}")));
}

#[test]
fn many_workers() {
    const WORKERS: usize = 300;
    case(|| {
        let combiner = SampleFn { size: WORKERS };
        let parts = (0..WORKERS).map(|_| Worker(&[7]).run(&combiner));
        let sample = combiner.extract_output(combiner.merge_accumulators(parts.collect()));
        match sample.len() {
            WORKERS => Ok(()),
            got => Err(format!(
                "{WORKERS} workers had one reading each, so a sample of {WORKERS} is all of them. Yours has {got}. A merge can take any number of accumulators."
            )),
        }
    });
}

#[test]
fn long_run() {
    case(|| {
        let count = if has_few_tickets() { 400_000 } else { 66_000 };
        dice::reseed(1);
        let combiner = SampleFn { size: 60 };
        let mut all = combiner.create_accumulator();
        (0..count).for_each(|reading| combiner.add_input(&mut all, reading));
        let sample = combiner.extract_output(all);
        let late = sample
            .iter()
            .filter(|&&reading| reading >= count / 2)
            .count();
        // Sixty tosses of a coin fall outside this range once in a billion tries.
        match sample.len() == 60 && (7..=53).contains(&late) {
            true => Ok(()),
            false => Err(format!(
                "One worker took a sample of 60 from {count} readings. It has {} readings, and {late} of them are from the later half, where about 30 should be.\n\nIf tickets can tie, whatever settles the tie chooses the sample.",
                sample.len()
            )),
        }
    });
}

/// Whether the accumulators of one reading vary, and yet repeat. Only then can tickets tie often
/// enough to be worth a run that is long enough to show it. A fair method passes that run too.
fn has_few_tickets() -> bool {
    const TRIES: usize = 300;
    dice::reseed(2);
    let printed = |_| format!("{:?}", Worker(&[1]).run(&SampleFn { size: 1 }));
    let different = BTreeSet::from_iter((0..TRIES).map(printed)).len();
    1 < different && different < TRIES
}

#[rstest]
#[case::small_while_adding(
    1,
    "A worker need not keep a reading that can no longer be in the sample."
)]
#[case::small_while_merging(
    150,
    "A merge need not keep a reading that can no longer be in the sample."
)]
fn size(#[case] workers: usize, #[case] why: &str) {
    let budget = Budget::on_workers(workers).accumulator_size(1_000);
    kata(3).check_cost(Vec::from_iter(1_000..2_100), budget, why);
}

/// No oracle can name the sample, so this only asks whether it could be one.
fn kata(size: usize) -> Kata<Vec<i32>, String> {
    let answer = move |pipeline: &Pipeline, readings: Vec<i32>| {
        dice::reseed(0);
        pipeline
            .apply(Create::of(readings.clone()))
            .apply(Combine::globally(SampleFn { size }))
            .apply(Map::new(move |sample: Vec<i32>| {
                describe(&sample, &readings, size)
            }))
    };
    Kata::new(answer, |_| vec![A_SAMPLE.to_owned()])
}

const A_SAMPLE: &str = "a sample of the right size";

fn describe(sample: &[i32], readings: &[i32], size: usize) -> String {
    let mut left = readings.to_vec();
    for reading in sample {
        match left.iter().position(|other| other == reading) {
            Some(place) => _ = left.swap_remove(place),
            None => return format!("a {reading} too many in {sample:?}"),
        }
    }
    match size.min(readings.len()) {
        due if due == sample.len() => A_SAMPLE.to_owned(),
        due => format!("a sample of {}, not {due}", sample.len()),
    }
}

fn readings(draw: &mut Draw) -> Vec<i32> {
    draw.list(Draw::i32)
}

/// One way for a runner to share out some readings.
#[derive(Clone, Copy)]
enum Work {
    Worker(&'static [i32]),
    Merge(&'static [Work]),
    Then(&'static Work, i32),
}

impl Work {
    fn run(self, combiner: &SampleFn) -> <SampleFn as CombineFn<i32>>::Accumulator {
        let (mut all, readings) = match &self {
            Worker(readings) => (combiner.create_accumulator(), *readings),
            Then(before, reading) => (before.run(combiner), std::slice::from_ref(reading)),
            Merge(parts) => {
                let parts = parts.iter().map(|part| part.run(combiner));
                return combiner.merge_accumulators(parts.collect());
            }
        };
        for &reading in readings {
            combiner.add_input(&mut all, reading);
        }
        all
    }

    fn readings(self) -> Vec<i32> {
        match self {
            Worker(readings) => readings.to_vec(),
            Merge(parts) => parts.iter().flat_map(|part| part.readings()).collect(),
            Then(before, reading) => [before.readings(), vec![reading]].concat(),
        }
    }

    fn text(self) -> String {
        match self {
            Worker(readings) => format!("{readings:?}"),
            Merge(parts) => {
                let parts = Vec::from_iter(parts.iter().map(|part| part.text()));
                format!("merge({})", parts.join(", "))
            }
            Then(before, reading) => format!("{}, then add {reading}", before.text()),
        }
    }
}

const DRAWS: u32 = 1_500;
/// A fair count strays this many standard deviations about once in a billion tries, and the cases
/// compare 34 counts.
const MARGIN: f64 = 6.3;

fn check_chances(size: usize, work: Work) -> Result<(), String> {
    dice::reseed(1);
    let (combiner, chances) = (SampleFn { size }, fair_chances(size, &work.readings()));
    let mut counts = BTreeMap::from_iter(chances.keys().map(|sample| (sample.clone(), 0)));
    for _ in 0..DRAWS {
        let mut sample = combiner.extract_output(work.run(&combiner));
        sample.sort_unstable();
        *counts.entry(sample).or_default() += 1;
    }

    let (mut table, mut is_fair) = (String::new(), true);
    for (sample, count) in counts {
        let chance = chances.get(&sample).copied().unwrap_or(0.0);
        let due = chance * f64::from(DRAWS);
        is_fair &= (f64::from(count) - due).abs() <= MARGIN * (due * (1.0 - chance)).sqrt();
        table += &format!("\n  {:8} {count:8} {due:10.0}", format!("{sample:?}"));
    }
    match is_fair {
        true => Ok(()),
        false => Err(format!(
            "The sample is not fair. Each list below is one worker's readings, and a sample of {size} was drawn {DRAWS} times.\n\n  {}\n\n  sample    came up   expected{table}",
            work.text()
        )),
    }
}

/// Every possible sample, in order, with its chance. Each bit of `choice` stands for a reading.
fn fair_chances(size: usize, readings: &[i32]) -> BTreeMap<Vec<i32>, f64> {
    let choices =
        (0..1_u32 << readings.len()).filter(|choice| choice.count_ones() as usize == size);
    let mut chances = BTreeMap::new();
    for choice in choices.clone() {
        let chosen = (0..readings.len()).filter(|place| choice >> place & 1 == 1);
        let sample = Vec::from_iter(chosen.map(|place| readings[place]));
        *chances.entry(sample).or_default() += 1.0 / choices.clone().count() as f64;
    }
    chances
}
