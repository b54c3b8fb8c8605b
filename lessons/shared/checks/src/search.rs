//! Looks for an input and a schedule on which an answer goes wrong.

use fastrand::Rng;
use mini_pipeline::{Schedule, Trace};

use crate::draw::Source;
use crate::inputs::{Origin, seed_from_environment};
use crate::layout::wrap;
use crate::shrink::Counterexample;
use crate::trial::Subject;
use crate::{Draw, Failure};

const GENERATED_INPUTS: u64 = 40;
const SCHEDULES_PER_GENERATED_INPUT: usize = 4;
const SCHEDULES_PER_FIXED_INPUT: u64 = 20;

pub(crate) fn search(subject: &Subject, origin: Origin, why: &str) -> Result<(), Failure> {
    let seed = match origin {
        Origin::Fixed => None,
        Origin::Generated(Some(seed)) => Some(seed),
        Origin::Generated(None) => Some(seed_from_environment().map_err(Failure::of_set_up)?),
    };
    let found = match seed {
        None => try_fixed(subject),
        Some(seed) => try_generated(subject, seed),
    };
    match found.map_err(Failure::of_set_up)? {
        None => Ok(()),
        Some(found) => Err(Failure::explain(&found.smallest(subject), why, seed)),
    }
}

/// The trace of a fixed input's run, provided that the run is right.
pub(crate) fn trace_of(
    subject: &Subject,
    workers: usize,
    ran_itself: bool,
) -> Result<Trace, String> {
    if ran_itself {
        return Err(wrap(
            "This answer runs the pipeline while it is still being built. `collect()` brings \
            every element to one machine, which real data would not fit on. Describe the work \
            with transforms, and leave the running to the caller.",
        ));
    }
    let trial = subject(&mut Draw::new(Source::Whole)).ok_or(OUTSIDE_THE_DOMAIN)?;
    let (schedule, mut trace) = (Schedule::even(workers), Trace::default());
    if trial.accepts(&trial.outcome(schedule, Some(&mut trace))) {
        return Ok(trace);
    }
    let found = Counterexample::among(trial, Vec::new(), &[schedule]);
    let found = found.ok_or("The result differs from one run to the next.")?;
    Err(Failure::explain(&found.with_simplest_schedule(), "", None).to_string())
}

const OUTSIDE_THE_DOMAIN: &str = "This case's input is outside its kata's `assuming`.";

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

fn try_generated<'a>(subject: &Subject<'a>, seed: u64) -> Found<'a> {
    let mut rng = Rng::with_seed(seed);
    let mut tried_any = false;
    for longest in 1..=GENERATED_INPUTS {
        let mut draw = Draw::new(Source::Random {
            rng: Rng::with_seed(rng.u64(..)),
            longest,
        });
        let Some(trial) = subject(&mut draw) else {
            continue;
        };
        tried_any = true;
        let schedules = [(); SCHEDULES_PER_GENERATED_INPUT].map(|()| Schedule::seeded(rng.u64(..)));
        if let Some(found) = Counterexample::among(trial, draw.choices, &schedules) {
            return Ok(Some(found));
        }
    }
    match tried_any {
        false => Err("Every generated input is outside this kata's `assuming`.".to_owned()),
        true => Ok(None),
    }
}
