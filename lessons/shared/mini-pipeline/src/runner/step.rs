use std::sync::Arc;

use super::{Bundle, Run};

/// What one node of the graph does during one run.
pub(crate) trait Step: Send + Sync {
    /// Takes one bundle of input. Several workers may call this at the same time.
    fn process(&self, _bundle: Bundle, _context: &Context) {}

    /// Called once, when all of the input has been processed.
    fn finish(&self, _context: &Context) {}
}

/// Makes a fresh step for a run with this many workers, so that no run sees another's state.
pub(crate) type StartStep = Box<dyn Fn(usize) -> Arc<dyn Step> + Send + Sync>;

/// Where a step is running, and its way to reach the rest of the run.
#[derive(Clone, Copy)]
pub(crate) struct Context<'run> {
    pub run: &'run Run,
    pub node: usize,
    pub worker: usize,
}

impl Context<'_> {
    /// Hands a bundle to the next steps, on the same worker.
    pub fn send(&self, bundle: Bundle) {
        self.run.send(self, bundle);
    }

    /// Splits elements between all workers, who hand their shares to the next steps.
    pub fn deal(&self, elements: &Bundle) {
        self.run.deal(self.node, elements);
    }

    /// Ends the run with an error that names this step's transform.
    pub fn fail(&self, message: String) {
        self.run.fail(self.node, message);
    }
}
