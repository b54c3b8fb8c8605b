//! Makes a failure as small as it can be: fewest liberties, smallest input, shortest picture.

use std::collections::HashSet;

use mini_pipeline::{Liberty, Schedule, Trace};

use crate::draw::Source;

use crate::Draw;
use crate::trial::{Outcome, Subject, Trial, fails_on_any_input};

/// How many throws of the dice a schedule gets to show that it can still go wrong.
pub(crate) const THROWS: u64 = 12;
/// The law that a failure names rests on which liberties it needs, so that gets a closer look.
const CLOSER_LOOK: u64 = 48;
/// Shrinking stops after reading this many choices. A clock would make messages vary by machine.
const EFFORT: usize = 150_000;

/// An input and a schedule on which the answer fails, and what it did there.
pub(crate) struct Counterexample<'a> {
    pub trial: Trial<'a>,
    choices: Vec<u64>,
    pub schedule: Schedule,
    pub outcome: Outcome,
    pub trace: Trace,
}

impl<'a> Counterexample<'a> {
    pub fn among(trial: Trial<'a>, choices: Vec<u64>, schedules: &[Schedule]) -> Option<Self> {
        let (schedule, outcome) = schedules
            .iter()
            .map(|&schedule| (schedule, trial.outcome(schedule, None)))
            .find(|(_, outcome)| !trial.accepts(outcome))?;
        Some(Self {
            trial,
            choices,
            schedule,
            outcome,
            trace: Trace::default(),
        })
    }

    pub fn fails_on_any_input(&self) -> bool {
        matches!(&self.outcome, Err(error) if fails_on_any_input(error))
    }

    pub fn needs_no_schedule(&self) -> bool {
        self.schedule == Schedule::even(1)
    }

    pub fn smallest(mut self, subject: &Subject<'a>) -> Self {
        if self.fails_on_any_input() {
            return self;
        }
        self.adopt_first_failing(&[Schedule::even(1)]);
        self.shrink_input(subject);
        if !self.adopt_first_failing(&[Schedule::even(1)]) {
            self.shrink_schedule();
            self.shrink_input(subject);
            self.shrink_schedule();
            self.pick_shortest_picture();
        }
        self
    }

    /// For an input that cannot be shrunk, and is too large to draw.
    pub fn with_simplest_schedule(mut self) -> Self {
        self.adopt_first_failing(&[Schedule::even(1)]);
        self
    }

    fn adopt_first_failing(&mut self, schedules: &[Schedule]) -> bool {
        schedules.iter().any(|&schedule| {
            let outcome = self.trial.outcome(schedule, None);
            let fails = !self.trial.accepts(&outcome);
            if fails {
                (self.schedule, self.outcome) = (schedule, outcome);
            }
            fails
        })
    }

    /// The liberties that are left afterwards are the ones that the failure needs.
    fn shrink_schedule(&mut self) {
        for liberty in Liberty::ALL {
            if self.schedule.takes(liberty) {
                self.adopt_if_it_fails(self.schedule.without(liberty));
            }
        }
        _ = (1..self.schedule.workers())
            .any(|n| self.adopt_if_it_fails(self.schedule.with_workers(n)));
    }

    fn adopt_if_it_fails(&mut self, schedule: Schedule) -> bool {
        // A large input shows its fault on nearly any throw, and each throw is slow.
        let throws = if self.trial.is_large(&self.choices) {
            0
        } else {
            CLOSER_LOOK
        };
        self.adopt_first_failing(&throws_of(schedule, throws))
    }

    fn pick_shortest_picture(&mut self) {
        _ = (0..4).any(|most| self.adopt_if_it_fails(self.schedule.with_surprises(most)));
        let mut shortest = usize::MAX;
        for schedule in throws_of(self.schedule, THROWS) {
            let mut trace = Trace::default();
            let outcome = self.trial.outcome(schedule, Some(&mut trace));
            if !self.trial.accepts(&outcome) && trace.to_string().len() < shortest {
                (shortest, self.outcome, self.trace) = (trace.to_string().len(), outcome, trace);
            }
        }
    }

    /// Lowers one choice after another, until none can go lower.
    fn shrink_input(&mut self, subject: &Subject<'a>) {
        let mut shrinker = InputShrinker {
            subject,
            passed: HashSet::new(),
            effort: 0,
        };
        let mut before = Vec::new();
        while before != self.choices {
            before.clone_from(&self.choices);
            for index in 0..before.len() {
                shrinker.lower(self, index);
            }
        }
    }
}

struct InputShrinker<'s, 'a> {
    subject: &'s Subject<'a>,
    /// Inputs that are known not to fail. Many lists of choices give the same input.
    passed: HashSet<String>,
    effort: usize,
}

impl<'a> InputShrinker<'_, 'a> {
    fn lower(&mut self, best: &mut Counterexample<'a>, index: usize) {
        let Some(mut failing) = best.choices.get(index).copied() else {
            return;
        };
        let mut untried = 0;
        while untried < failing && self.effort < EFFORT {
            // Most mistakes show on tiny inputs, so count up a little before bisecting.
            let choice = if untried < 4 {
                untried
            } else {
                untried.midpoint(failing)
            };
            match self.still_fails(best, index, choice) {
                Some(smaller) => (*best, failing) = (smaller, choice),
                None => untried = choice + 1,
            }
        }
    }

    fn still_fails(
        &mut self,
        best: &Counterexample<'a>,
        index: usize,
        choice: u64,
    ) -> Option<Counterexample<'a>> {
        let mut choices = best.choices.clone();
        choices[index] = choice;
        let mut draw = Draw::new(Source::Replay(choices));
        let trial = (self.subject)(&mut draw);
        let schedules = match best.needs_no_schedule() {
            true => vec![best.schedule],
            false => throws_of(best.schedule, THROWS),
        };
        self.effort += draw.choices.len() * schedules.len();

        let trial = trial?;
        let input = format!("{:?}", trial.input);
        if self.passed.contains(&input) {
            return None;
        }
        let smaller = Counterexample::among(trial, draw.choices, &schedules);
        if smaller.is_none() {
            self.passed.insert(input);
        }
        smaller
    }
}

pub(crate) fn throws_of(schedule: Schedule, throws: u64) -> Vec<Schedule> {
    let others = (0..throws).map(|seed| schedule.with_seed(seed));
    std::iter::once(schedule).chain(others).collect()
}
