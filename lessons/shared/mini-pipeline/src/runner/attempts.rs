//! Bundles that fail and are tried again.
//!
//! The dice say beforehand which attempts will fail. Such an attempt runs the user's code in a
//! [`Context`] that throws its output away, so nothing has to be taken back afterwards.

use std::sync::Arc;

use super::element_wise::ProcessBundle;
use super::{Bundle, Context, Handle, Liberty, Step, stateless};

const MOST_FAILURES: usize = 2;
const ELEMENTS_SHOWN: usize = 4;

/// How one attempt at a bundle ends.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fate {
    /// The worker fails part of the way through, before the bundle is finished.
    Crashed,
    /// The bundle is finished, but its results never reach the runner.
    Lost,
    Committed,
}

impl Fate {
    /// A line for the trace.
    pub fn describe(self, bundle: &Bundle) -> String {
        let shown = (0..bundle.len().min(ELEMENTS_SHOWN)).map(|at| bundle.describe(at));
        let more = (bundle.len() > ELEMENTS_SHOWN).then(|| "…".to_owned());
        let elements = Vec::from_iter(shown.chain(more)).join(", ");
        match self {
            Self::Crashed => format!("crashes after  [{elements}]"),
            Self::Lost => format!("finishes       [{elements}], but the result is lost"),
            Self::Committed => format!("commits        [{elements}]"),
        }
    }
}

/// One try at a bundle. It gets the elements that it reaches, and their positions in the bundle.
type Attempt<'a> = dyn FnMut(Fate, Bundle, &[usize], &Context) + 'a;

impl Context<'_> {
    /// Calls `attempt` for each failure that the schedule has in store, and then for the success.
    pub(super) fn attempt(&self, bundle: Bundle, attempt: &mut Attempt) {
        let dice = &self.run.bundle_dice;
        let failing = Context {
            will_fail: true,
            ..*self
        };
        for _ in (0..MOST_FAILURES).take_while(|_| dice.takes(Liberty::Retry)) {
            let mut positions = Vec::from_iter(0..bundle.len());
            dice.maybe_reorder(&mut positions);
            let fate = [Fate::Crashed, Fate::Lost][dice.up_to(1)];
            if fate == Fate::Crashed {
                positions.truncate(dice.up_to(bundle.len()));
            }
            attempt(fate, bundle.pick(&positions), &positions, &failing);
        }
        let all = Vec::from_iter(0..bundle.len());
        attempt(Fate::Committed, bundle, &all, self);
    }
}

impl Handle {
    /// Like [`bundle_wise`](Self::bundle_wise), for a step whose bundles may be retried.
    pub fn retried(&self, process: ProcessBundle) -> Self {
        self.then(stateless(Arc::new(Retried(process))))
    }
}

struct Retried(ProcessBundle);

impl Step for Retried {
    fn process(&self, bundle: Bundle, context: &Context) {
        if !context.run.bundle_dice.schedule.takes(Liberty::Retry) {
            return (self.0)(bundle, context);
        }
        let mut is_a_retry = false;
        context.attempt(bundle, &mut |fate, bundle, _, context| {
            is_a_retry |= fate != Fate::Committed;
            if is_a_retry {
                let worker = context.worker + 1;
                context.note_bundle(&|| format!("worker {worker}  {}", fate.describe(&bundle)));
            }
            (self.0)(bundle, context);
        });
    }
}
