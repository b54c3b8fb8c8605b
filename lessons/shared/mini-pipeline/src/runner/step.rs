//! What a node does while a run lasts, and the [`Context`] through which it reaches the others.

use std::sync::Arc;

use super::{Bundle, Run};
use crate::Timestamp;

/// Below this many elements, starting threads costs more than they save.
const WORTH_THREADS: usize = 16_384;

/// What one node of the graph does during one run.
pub(crate) trait Step: Send + Sync {
    /// The node whose whole output this step needs before it can go on, if there is one.
    fn side_input(&self) -> Option<usize> {
        None
    }

    /// Gets ready, before any element moves. This is the time to fail over a missing file.
    fn prepare(&self, _context: &Context) {}

    /// Takes one bundle of input. Several workers may call this at the same time.
    fn process(&self, _bundle: Bundle, _context: &Context) {}

    /// Learns that the input has got as far as `watermark`, and says how far the output has got.
    /// A source has no input, so it is told at once that its input has ended.
    fn advance(&self, watermark: Timestamp, _context: &Context) -> Timestamp {
        watermark
    }

    /// For a source: the processing time until which it has nothing to do, if it is waiting.
    fn waits_until(&self) -> Option<Timestamp> {
        None
    }

    /// Makes a sink's output visible, once the rest of the run has done all it can without that.
    fn commit(&self, _context: &Context) {}

    /// Takes `commit` back because the run has failed, and says what could not be taken back.
    fn undo(&self) -> Vec<String> {
        Vec::new()
    }
}

/// The step that changes nothing.
pub(crate) struct PassOn;

impl Step for PassOn {
    fn process(&self, bundle: Bundle, context: &Context) {
        context.send(bundle);
    }
}

/// Makes a fresh step for a run with this many workers, so that no run sees another's state.
pub(crate) type StartStep = Box<dyn Fn(usize) -> Arc<dyn Step> + Send + Sync>;

/// Lets every run share a step that has no state.
pub(crate) fn stateless(step: Arc<dyn Step>) -> StartStep {
    Box::new(move |_| Arc::clone(&step))
}

/// Where a step is running, and its way to reach the rest of the run.
#[derive(Clone, Copy)]
pub(crate) struct Context<'run> {
    pub run: &'run Run,
    pub node: usize,
    pub worker: usize,
    /// The node that the current bundle comes from.
    pub sender: usize,
    /// How many steps have called each other to get here.
    pub depth: usize,
    /// Whether this is an attempt at a bundle that will be thrown away.
    pub will_fail: bool,
}

impl Context<'_> {
    /// Hands a bundle to the next steps, on the same worker.
    pub fn send(&self, bundle: Bundle) {
        if !self.will_fail {
            self.run.send(self, bundle);
        }
    }

    /// Splits elements between all workers, who hand their shares to the next steps.
    pub fn deal(&self, elements: &Arc<Bundle>) {
        let shares = self.run.dice.deal(elements.len());
        self.on_each_worker(elements.len(), &|context| {
            for bundle in shares.bundles(context.worker, elements) {
                context.send(bundle);
            }
        });
    }

    /// Lets every worker do its part of a job on this many `elements`, and waits for them all.
    pub fn on_each_worker(&self, elements: usize, job: &(dyn Fn(&Context) + Sync)) {
        let schedule = self.run.dice.schedule;
        let work = |worker| {
            let context = Context { worker, ..*self };
            self.run.call(&context, &mut |_, context| job(context));
        };
        // A seeded schedule must repeat exactly, which threads would spoil.
        if elements < WORTH_THREADS || schedule.is_seeded() {
            return (0..schedule.workers()).for_each(work);
        }
        std::thread::scope(|scope| {
            for worker in 0..schedule.workers() {
                scope.spawn(move || work(worker));
            }
        });
    }

    /// Adds a line to the trace's account of this step's bundles, if the run is traced.
    pub fn note_bundle(&self, line: &dyn Fn() -> String) {
        if self.run.is_traced() {
            self.run.note_bundle(self.node, line());
        }
    }

    /// Ends the run with an error that names this step's transform.
    pub fn fail(&self, message: String) {
        self.run.fail(self.node, message);
    }
}
