//! Looks for an input and a schedule on which an answer goes wrong.

use fastrand::Rng;
use mini_pipeline::{Schedule, Trace};

use crate::draw::{Chance, NOTORIOUS, STYLES, Source, Style};
use crate::inputs::{Origin, seed_from_environment};
use crate::layout::wrap;
use crate::shrink::Counterexample;
use crate::trial::Subject;
use crate::{Draw, Failure, around};

const SCHEDULES_PER_FIXED_INPUT: u64 = 12;
const TYPICAL_INPUTS: u64 = 5;
const TYPICAL_WORKERS: usize = 3;
const SHORT_INPUTS: u64 = 42;
const SEEDED_INPUTS: u64 = 18;
const SCHEDULES_PER_SEEDED_INPUT: usize = 2;
/// The longest of them also meet many workers, so that one merge takes many accumulators.
const WIDE_INPUTS: u64 = 3;
const WIDE_WORKERS: usize = 24;

pub(crate) fn search<'a>(subject: &Subject<'a>, origin: Origin, why: &str) -> Result<(), Failure> {
    let conclude = |found: Found<'a>, seed| match found.map_err(Failure::of_set_up)? {
        None => Ok(()),
        Some(found) => Err(Failure::explain(&found.smallest(subject), why, seed)),
    };
    let seed_or_default = |own: Option<u64>| own.map_or_else(seed_from_environment, Ok);
    match origin {
        Origin::Fixed => conclude(try_fixed(subject), None),
        Origin::Typical(seed) => {
            let seed = seed_or_default(seed).map_err(Failure::of_set_up)?;
            conclude(try_typical(subject, seed), Some(seed))
        }
        Origin::Generated(seed) => {
            let seed = seed_or_default(seed).map_err(Failure::of_set_up)?;
            conclude(Ok(try_edges(subject)), Some(seed))?;
            conclude(try_seeded(subject, seed), Some(seed))
        }
    }
}

/// The trace of a fixed input's run, provided that the run is right.
pub(crate) fn trace_of(subject: &Subject, workers: usize) -> Result<Trace, String> {
    let trial = subject(&mut Draw::new(Source::Whole)).ok_or(OUTSIDE_THE_DOMAIN)?;
    let (schedule, mut trace) = (Schedule::even(workers), Trace::default());
    if trial.accepts(&trial.outcome(schedule, Some(&mut trace))) {
        return Ok(trace);
    }
    let found = Counterexample::among(trial, Vec::new(), &[schedule]);
    let found = found.ok_or("The result differs from one run to the next.")?;
    Err(Failure::explain(&found.with_simplest_schedule(), "", None).to_string())
}

/// What there is to say about a right answer's work on a typical input.
pub(crate) fn remark(subject: &Subject) -> Option<&'static str> {
    let trial = subject(&mut typical_draws(0)[0])?;
    let mut trace = Trace::default();
    _ = trial.outcome(Schedule::even(TYPICAL_WORKERS), Some(&mut trace));
    around::remark_on_grouping(&trace)
}

const OUTSIDE_THE_DOMAIN: &str = "This case's input is outside its kata's `assuming`.";
const ALL_OUTSIDE: &str = "Every generated input is outside this kata's `assuming`.";

type Found<'a> = Result<Option<Counterexample<'a>>, String>;

/// A fixed input meets the same schedules under every seed, so its verdict never varies.
fn try_fixed<'a>(subject: &Subject<'a>) -> Found<'a> {
    let mut draw = Draw::new(Source::Whole);
    let trial = subject(&mut draw).ok_or(OUTSIDE_THE_DOMAIN)?;
    let schedules: Vec<Schedule> = if trial.is_large(&draw.choices) {
        vec![Schedule::even(4)]
    } else {
        let seeded = (0..SCHEDULES_PER_FIXED_INPUT).map(Schedule::seeded);
        (1..=3).map(Schedule::even).chain(seeded).collect()
    };
    Ok(Counterexample::among(trial, draw.choices, &schedules))
}

/// The lists of each typical input are longer than those of the one before.
pub(crate) fn typical_draws(seed: u64) -> Vec<Draw> {
    let mut rng = Rng::with_seed(seed);
    let draw = |number: u64| {
        let chance = Chance::new(rng.u64(..), Style::Typical, 7 + 4 * number, 0);
        Draw::new(Source::Random(chance))
    };
    (0..TYPICAL_INPUTS).map(draw).collect()
}

/// Each input is shared out evenly, to steps that have just worked on the next input.
fn try_typical<'a>(subject: &Subject<'a>, seed: u64) -> Found<'a> {
    let mut trials = Vec::new();
    for mut draw in typical_draws(seed) {
        trials.extend(subject(&mut draw).map(|trial| (trial, draw.choices)));
    }
    if trials.is_empty() {
        return Err(ALL_OUTSIDE.to_owned());
    }
    let schedule = Schedule::even(TYPICAL_WORKERS);
    for index in 0..trials.len() {
        let (trial, next) = (&trials[index].0, &trials[(index + 1) % trials.len()].0);
        if !trial.accepts(&trial.outcome_after(Some(next), schedule, None)) {
            let (trial, choices) = trials.swap_remove(index);
            let found = Counterexample::among(trial, choices, &[schedule]);
            return found.map(Some).ok_or_else(|| wrap(around::SHARED_STATE));
        }
    }
    Ok(None)
}

/// Short inputs in every style. No seed moves them, so what they catch is caught under any.
fn try_edges<'a>(subject: &Subject<'a>) -> Option<Counterexample<'a>> {
    let uniform = NOTORIOUS.map(|value| (Style::Only(value), 2));
    let styled = (0..SHORT_INPUTS).map(|n| (STYLES[n as usize % STYLES.len()], 3 + n / 6));
    let ends = [false, true].map(|high| [Style::End(high), Style::BesideEnd(high)]);
    let pairs = ends
        .into_iter()
        .flatten()
        .chain([Style::Cancelling])
        .map(|style| (style, 2));
    let mut inputs = uniform.into_iter().chain(styled).chain(pairs).zip(0..);
    inputs.find_map(|((style, longest), number)| {
        let chance = Chance::new(number, style, longest, number / 2);
        let mut draw = Draw::new(Source::Random(chance));
        Counterexample::among(
            subject(&mut draw)?,
            draw.choices,
            &[Schedule::seeded(number)],
        )
    })
}

fn try_seeded<'a>(subject: &Subject<'a>, seed: u64) -> Found<'a> {
    let mut rng = Rng::with_seed(seed);
    let mut tried_any = false;
    for number in 0..SEEDED_INPUTS {
        let style = STYLES[number as usize % STYLES.len()];
        let chance = Chance::new(rng.u64(..), style, 6 + 2 * number, rng.u64(..));
        let mut draw = Draw::new(Source::Random(chance));
        let Some(trial) = subject(&mut draw) else {
            continue;
        };
        tried_any = true;
        let mut schedules =
            [(); SCHEDULES_PER_SEEDED_INPUT].map(|()| Schedule::seeded(rng.u64(..)));
        if number + WIDE_INPUTS >= SEEDED_INPUTS {
            schedules[0] = Schedule::even(WIDE_WORKERS);
        }
        if let Some(found) = Counterexample::among(trial, draw.choices, &schedules) {
            return Ok(Some(found));
        }
    }
    match tried_any {
        false => Err(ALL_OUTSIDE.to_owned()),
        true => Ok(None),
    }
}
