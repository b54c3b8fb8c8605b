//! Adds up a run's metrics. Each worker has its own, so that none waits for another.

use std::sync::Arc;

use super::{Bundle, Context, Run, Step, lock, stateless};
use crate::{Element, MetricValues, Metrics, PCollection, Timestamp};

impl Context<'_> {
    pub fn measure(&self, update: &dyn Fn(&mut MetricValues)) {
        let metrics = &mut *lock(&self.run.metrics[self.worker % self.run.metrics.len()]);
        update(&mut metrics.attempted);
        if !self.will_fail {
            update(&mut metrics.committed);
        }
    }
}

impl Run {
    pub fn metrics_so_far(&self) -> Metrics {
        let mut all = Metrics::default();
        for own in &self.metrics {
            let own = lock(own);
            all.committed.merge(&own.committed);
            all.attempted.merge(&own.attempted);
        }
        all
    }
}

impl<T: Element> PCollection<T> {
    /// For tests: one element, which is the run's metrics once this collection is complete.
    ///
    /// Beam has nothing like it, since a step there cannot read metrics.
    pub fn metrics_when_complete(&self) -> PCollection<Metrics> {
        let mut output = self.handle.then(stateless(Arc::new(Report)));
        output.windowing = crate::time::Windowing::NONE;
        PCollection::new(output.only_local("`metrics_when_complete`"))
    }
}

struct Report;

impl Step for Report {
    fn advance(&self, watermark: Timestamp, context: &Context) -> Timestamp {
        if watermark == Timestamp::END_OF_INPUT {
            context.send(Bundle::of(vec![context.run.metrics_so_far()]));
        }
        watermark
    }
}
