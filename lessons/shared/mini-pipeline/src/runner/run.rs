use std::any::Any;
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, OnceLock};

use super::dice::Dice;
use super::graph::{Node, Nodes};
use super::{Bundle, Context, Schedule, Step, lock};
use crate::{Error, Shuffle, Timestamp, Trace};

/// How much a run tells about itself.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Observation {
    PrintLogs,
    Silent,
    Trace,
}

/// One execution of a graph.
pub(crate) struct Run {
    nodes: Nodes,
    steps: Vec<Option<Arc<dyn Step>>>,
    /// For each node, the nodes that read its output.
    readers: Vec<Vec<usize>>,
    /// The node whose output the caller wants, and what each worker has produced so far.
    target: Option<usize>,
    collected: Mutex<Vec<Vec<Bundle>>>,
    observation: Observation,
    trace: Mutex<Trace>,
    error: OnceLock<Error>,
    pub dice: Dice,
}

impl Run {
    pub fn new(nodes: Nodes, schedule: Schedule) -> Self {
        let mut steps = Vec::new();
        let mut readers = vec![Vec::new(); nodes.len()];
        for (index, node) in nodes.iter().enumerate() {
            steps.push(node.as_ref().map(|node| (node.start)(schedule.workers())));
            for &input in node.iter().flat_map(|node| &node.inputs) {
                readers[input].push(index);
            }
        }
        Self {
            nodes,
            steps,
            readers,
            target: None,
            collected: Mutex::new((0..schedule.workers()).map(|_| Vec::new()).collect()),
            observation: Observation::PrintLogs,
            trace: Mutex::default(),
            error: OnceLock::new(),
            dice: Dice::new(schedule),
        }
    }

    pub fn silent(mut self) -> Self {
        self.observation = Observation::Silent;
        self
    }

    pub fn collect(
        mut self,
        target: usize,
        observation: Observation,
    ) -> (Result<Vec<Bundle>, Error>, Trace) {
        self.target = Some(target);
        self.observation = observation;
        let (result, trace) = self.execute();
        let bundles = std::mem::take(&mut *lock(&self.collected));
        (
            result.map(|()| bundles.into_iter().flatten().collect()),
            trace,
        )
    }

    pub fn execute(&self) -> (Result<(), Error>, Trace) {
        // A mistake in the description is reported before any element moves.
        for (index, node) in self.nodes.iter().enumerate() {
            if let Some(mistake) = node.as_ref().and_then(|node| node.mistake) {
                self.fail(index, mistake.to_owned());
            }
        }
        self.advance_to_the_end();
        let result = self.error.get().cloned().map_or(Ok(()), Err);
        (result, std::mem::take(&mut *lock(&self.trace)))
    }

    /// Each round, every source makes one move, and the steps after it catch up.
    fn advance_to_the_end(&self) {
        const END: Timestamp = Timestamp::END_OF_INPUT;
        let start = |node: &Option<_>| if node.is_some() { Timestamp::MIN } else { END };
        let mut watermarks = Vec::from_iter(self.nodes.iter().map(start));
        while self.error.get().is_none() && watermarks.iter().any(|&watermark| watermark < END) {
            // A node comes after its inputs, so by its turn they have sent all that they can.
            for node in 0..self.nodes.len() {
                if watermarks[node] < END {
                    let inputs = self
                        .node(node)
                        .inputs
                        .iter()
                        .map(|&input| watermarks[input]);
                    let slowest = inputs.min().unwrap_or(END);
                    self.call(node, 0, &mut |step, context| {
                        watermarks[node] = step.advance(slowest, context);
                    });
                }
            }
        }
    }

    /// Calls a step, unless the run has failed. A panic in user code becomes the run's error.
    pub fn call(&self, node: usize, worker: usize, call: &mut dyn FnMut(&dyn Step, &Context)) {
        let (Some(step), None) = (&self.steps[node], self.error.get()) else {
            return;
        };
        let run = self;
        let context = Context {
            run,
            node,
            worker,
            sender: node,
        };
        if let Err(panic) = catch_unwind(AssertUnwindSafe(|| call(&**step, &context))) {
            self.fail(node, panic_message(&*panic));
        }
    }

    pub fn send(&self, from: &Context, bundle: Bundle) {
        if self.target == Some(from.node) {
            return lock(&self.collected)[from.worker].push(bundle);
        }
        // Every reader but the last gets a copy, so the steps before a branch run only once.
        let readers = &self.readers[from.node];
        let mut copies = std::iter::repeat_n(bundle, readers.len());
        for &reader in readers {
            self.call(reader, from.worker, &mut |step, context| {
                let sender = from.node;
                step.process(
                    copies.next().expect("one for each reader"),
                    &Context { sender, ..*context },
                );
            });
        }
    }

    pub fn fail(&self, node: usize, message: String) {
        let node = self.node(node);
        // Only the first error is kept: later ones tend to follow from it.
        self.error.get_or_init(|| Error {
            message,
            transform: node.transform.clone(),
            applied_at: node.applied_at,
        });
    }

    pub fn log(&self, line: std::fmt::Arguments) {
        match self.observation {
            // A reader that has gone, as in `cargo run | head`, is no reason to fail.
            Observation::PrintLogs => _ = writeln!(std::io::stdout(), "{line}"),
            Observation::Silent => {}
            Observation::Trace => lock(&self.trace).logged.push(line.to_string()),
        }
    }

    pub fn is_traced(&self) -> bool {
        self.observation == Observation::Trace
    }

    pub fn record(&self, node: usize, mut shuffle: Shuffle) {
        if self.error.get().is_some() {
            return;
        }
        shuffle.transform.clone_from(&self.node(node).transform);
        lock(&self.trace).shuffles.push(shuffle);
    }

    fn node(&self, index: usize) -> &Node {
        self.nodes[index].as_ref().expect("it is running")
    }
}

fn panic_message(panic: &(dyn Any + Send)) -> String {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    let literal = panic.downcast_ref::<&str>().copied();
    formatted.or(literal).unwrap_or("it panicked").to_owned()
}
