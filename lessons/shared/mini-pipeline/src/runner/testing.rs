//! What tests need in order to run a pipeline as strictly as a real runner does.

use std::sync::Arc;

use super::{Bundle, Context, Handle, Observation, Run, Schedule, Step};
use crate::{Element, PCollection, Pipeline, Timestamp};

impl Pipeline {
    /// How often any part of the pipeline has been run, by [`run`](Self::run) or by a `collect`.
    pub fn runs(&self) -> usize {
        self.locked().runs
    }

    /// Runs the steps on the input of `other`, a pipeline of the same shape, and throws the
    /// results away: once to the end, and once only until the sources have sent their elements.
    ///
    /// A real worker may have done other work before, or have lost a bundle half way. Only steps
    /// that keep state outside the pipeline can tell.
    ///
    /// ```
    /// # use mini_pipeline::prelude::*;
    /// let total = |numbers| Pipeline::new().apply(Create::of(numbers)).apply(Sum::globally());
    /// let (ours, other) = (total([1, 2]), total([30, 40]));
    ///
    /// ours.pipeline().rehearse_on(other.pipeline());
    /// assert_eq!(ours.collect()?, [3]);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn rehearse_on(&self, other: &Self) {
        let theirs = other.locked().nodes.clone();
        let mut nodes = Vec::from_iter(self.locked().nodes.iter().cloned().map(Some));
        let mut sources = Vec::new();
        for (index, (node, their_node)) in nodes.iter_mut().zip(theirs).enumerate() {
            if their_node.inputs.is_empty() {
                *node = Some(their_node);
                sources.push(index);
            }
        }
        let start = || Run::new(nodes.clone(), None, Schedule::even(2), Observation::Silent);
        _ = start().execute();
        let cut_short = start();
        cut_short.prepare();
        for source in sources {
            cut_short.call(&cut_short.context(source), &mut |step, context| {
                step.advance(Timestamp::END_OF_INPUT, context);
            });
        }
    }
}

impl<T: Element> PCollection<T> {
    /// The same elements. Collecting them runs every branch of the pipeline, as
    /// [`Pipeline::run`] does, and not only the steps that lead here.
    ///
    /// ```
    /// # use mini_pipeline::prelude::*;
    /// let numbers = Pipeline::new().apply(Create::of([i32::MAX, 1]));
    /// numbers.apply(Sum::globally()); // This branch overflows.
    ///
    /// assert!(numbers.collect().is_ok());
    /// assert!(numbers.with_every_branch().collect().is_err());
    /// ```
    pub fn with_every_branch(&self) -> Self {
        Self::new(self.handle.with_every_branch())
    }
}

impl Handle {
    fn with_every_branch(&self) -> Self {
        let nodes = self.pipeline.locked().nodes.clone();
        let mut other_ends = Vec::new();
        for node in 0..nodes.len() {
            if node != self.node && !nodes.iter().any(|it| it.inputs.contains(&node)) {
                other_ends.push(Self {
                    node,
                    ..self.clone()
                });
            }
        }
        if other_ends.is_empty() {
            return self.clone();
        }
        self.join(&other_ends, super::stateless(Arc::new(OnlyFrom(self.node))))
    }
}

/// Passes on the bundles of one node, and drops all others.
struct OnlyFrom(usize);

impl Step for OnlyFrom {
    fn process(&self, bundle: Bundle, context: &Context) {
        if context.sender == self.0 {
            context.send(bundle);
        }
    }
}
