//! The description that `apply` builds: a list of nodes, each with its inputs and a way to start it.

use std::fmt;
use std::panic::Location;
use std::sync::Arc;

use super::file_conflicts::Rewrite;
use super::step::{PassOn, StartStep};
use super::{Bundle, FileUse, Observation, Schedule};
use crate::time::Windowing;
use crate::{Error, Pipeline, Trace};

/// One step of the description, and the transform that it came from.
pub(crate) struct Node {
    pub transform: String,
    pub applied_at: &'static Location<'static>,
    /// Which `apply` added it. One `apply` may add several nodes.
    pub application: usize,
    pub inputs: Vec<usize>,
    pub start: StartStep,
    /// Why this node cannot run, if it cannot.
    pub mistake: Option<&'static str>,
    /// Whether its elements arrive over time, under a watermark that moves.
    pub is_stream: bool,
}

/// The nodes that take part in a run, each at its index in the graph.
pub(crate) type Nodes = Vec<Option<Arc<Node>>>;

/// Everything that has been applied. A node always comes after its inputs.
#[derive(Default)]
pub(crate) struct Graph {
    pub(super) nodes: Vec<Arc<Node>>,
    /// For each node, whether it has been part of a run that ended well.
    pub(super) succeeded: Vec<bool>,
    pub(super) file_uses: Vec<(usize, FileUse)>,
    pub(super) rewrites: Vec<Rewrite>,
    /// The transforms that are being expanded right now, outermost first.
    expanding: Vec<Application>,
    applications: usize,
    pub runs: usize,
    /// Those of the latest run, if it was a local one.
    pub metrics: Option<crate::Metrics>,
    #[cfg(feature = "portable")]
    pub(super) notes: super::portable::Notes,
}

struct Application {
    number: usize,
    transform: String,
    applied_at: &'static Location<'static>,
}

impl Graph {
    pub fn enter(&mut self, transform: String, applied_at: &'static Location<'static>) {
        self.applications += 1;
        let number = self.applications;
        self.expanding.push(Application {
            number,
            transform,
            applied_at,
        });
    }

    pub fn leave(&mut self) {
        self.expanding.pop();
    }

    pub fn outline(&self) -> String {
        super::outline::outline(&self.nodes)
    }

    pub fn all_nodes(&mut self) -> Nodes {
        self.runs += 1;
        self.nodes.iter().cloned().map(Some).collect()
    }

    pub fn nodes_leading_to(&mut self, target: usize) -> Nodes {
        self.runs += 1;
        let mut needed = vec![None; target + 1];
        let mut to_visit = vec![target];
        while let Some(index) = to_visit.pop() {
            if needed[index].is_none() {
                to_visit.extend(&self.nodes[index].inputs);
                needed[index] = Some(Arc::clone(&self.nodes[index]));
            }
        }
        needed
    }

    fn add(
        &mut self,
        inputs: Vec<usize>,
        start: StartStep,
        mistake: Option<&'static str>,
    ) -> usize {
        let names: Vec<&str> = self
            .expanding
            .iter()
            .map(|outer| &*outer.transform)
            .collect();
        let innermost = self.expanding.last();
        let is_stream = inputs.iter().any(|&input| self.nodes[input].is_stream);
        self.succeeded.push(false);
        self.nodes.push(Arc::new(Node {
            transform: names.join("/"),
            applied_at: innermost.map_or(Location::caller(), |it| it.applied_at),
            application: innermost.map_or(0, |it| it.number),
            inputs,
            start,
            mistake,
            is_stream,
        }));
        self.nodes.len() - 1
    }
}

/// A node's output: a [`PCollection`](crate::PCollection) without its element type.
#[derive(Clone)]
pub(crate) struct Handle {
    pub pipeline: Pipeline,
    pub(super) node: usize,
    pub windowing: Windowing,
}

impl Handle {
    /// Adds a step that has no input.
    pub fn source(pipeline: Pipeline, start: StartStep) -> Self {
        let node = pipeline.locked().add(Vec::new(), start, None);
        Self {
            pipeline,
            node,
            windowing: Windowing::NONE,
        }
    }

    /// Marks a source that has just been added as a stream.
    pub fn into_stream(self) -> Self {
        Arc::get_mut(&mut self.pipeline.locked().nodes[self.node])
            .expect("no run has it yet")
            .is_stream = true;
        self
    }

    pub fn is_stream(&self) -> bool {
        self.pipeline.locked().nodes[self.node].is_stream
    }

    /// Makes a Beam runner refuse this step, and name `what` as the reason.
    #[cfg_attr(not(feature = "portable"), expect(unused_variables))]
    pub fn only_local(self, what: &'static str) -> Self {
        #[cfg(feature = "portable")]
        self.note_only_local(what);
        self
    }

    /// Notes which files this step uses, so that a run that would lose data can be refused.
    pub fn using(self, files: FileUse) -> Self {
        self.pipeline.locked().file_uses.push((self.node, files));
        self
    }

    /// Adds a step that reads this output, and is started afresh for each run.
    pub fn then(&self, start: StartStep) -> Self {
        self.join(&[], start)
    }

    /// Adds a step that reads this output and some others.
    pub fn join(&self, others: &[Handle], start: StartStep) -> Self {
        if !others.iter().all(|other| other.pipeline.is(&self.pipeline)) {
            return self.refuse("its inputs belong to different pipelines; apply every source to the same `Pipeline`");
        }
        let inputs = std::iter::once(self).chain(others).map(|input| input.node);
        self.add(inputs.collect(), start, None)
    }

    /// Adds a step that fails any run that needs it, before that run starts.
    pub fn refuse(&self, mistake: &'static str) -> Self {
        self.add(
            vec![self.node],
            Box::new(|_| Arc::new(PassOn)),
            Some(mistake),
        )
    }

    fn add(&self, inputs: Vec<usize>, start: StartStep, mistake: Option<&'static str>) -> Self {
        let node = self.pipeline.locked().add(inputs, start, mistake);
        Self {
            node,
            ..self.clone()
        }
    }

    pub fn collect(
        &self,
        schedule: Schedule,
        observation: Observation,
    ) -> (Result<Vec<Bundle>, Error>, Trace) {
        self.pipeline
            .execute(Some(self.node), schedule, observation)
    }

    pub fn describe(&self, element_type: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // `alloc::string::String` is `String` to its readers.
        let pieces = element_type.split_inclusive(['<', '(', ' ', '&', '[']);
        let element_type: String = pieces.filter_map(|path| path.rsplit("::").next()).collect();
        write!(f, "PCollection<{element_type}>")
    }
}
