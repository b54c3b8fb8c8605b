//! One execution of a graph: it starts the steps, carries bundles between them, and moves the
//! watermarks until every step has ended or one has failed.

use std::any::Any;
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, AtomicI64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;

use super::dice::Dice;
use super::file_conflicts::Rewrite;
use super::graph::{Node, Nodes};
use super::{Bundle, Context, Schedule, Step, lock};
use crate::trace::Event;
use crate::{Error, Metrics, Pipeline, Shuffle, Timeline, Timestamp, Trace};

/// How much a run tells about itself.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Observation {
    PrintLogs,
    Silent,
    Trace,
}

pub(crate) struct Run {
    nodes: Nodes,
    steps: Vec<Option<Arc<dyn Step>>>,
    /// For each node, the nodes that read its output.
    readers: Vec<Vec<usize>>,
    ended: Vec<AtomicBool>,
    processing_time: AtomicI64,
    /// The node whose output the caller wants, and what each worker has produced so far.
    target: Option<usize>,
    collected: Mutex<Vec<Vec<Bundle>>>,
    observation: Observation,
    trace: Mutex<Trace>,
    error: OnceLock<Error>,
    pub dice: Dice,
    /// Decides where the bundles of a `ParDo` are cut, and which of them fail.
    pub bundle_dice: Dice,
    pub metrics: Vec<Mutex<Metrics>>,
    pub earlier_rewrites: Vec<Rewrite>,
}

impl Pipeline {
    /// Runs the nodes that lead to `target` and returns its output, or without one runs them all.
    pub(crate) fn execute(
        &self,
        target: Option<usize>,
        schedule: Schedule,
        observation: Observation,
    ) -> (Result<Vec<Bundle>, Error>, Trace) {
        #[cfg(feature = "portable")]
        if observation == Observation::PrintLogs
            && let Some(result) = self.execute_elsewhere(target)
        {
            return (result, Trace::default());
        }
        let nodes = match target {
            Some(target) => self.locked().nodes_leading_to(target),
            None => self.locked().all_nodes(),
        };
        let mut run = Run::new(nodes, target, schedule, observation);
        run.earlier_rewrites = self.locked().earlier_rewrites(&run.nodes);
        let rewrites = self.locked().plan_rewrites(&run.nodes);
        let rewrites = rewrites.unwrap_or_else(|(node, conflict)| {
            run.fail(node, conflict);
            Vec::new()
        });
        #[cfg(not(feature = "portable"))]
        run.refuse_another_runner();
        let result = run.execute().map(|()| {
            self.locked().note_success(&run.nodes, rewrites);
            run.take_collected()
        });
        self.locked().metrics = Some(run.metrics_so_far());
        (result, std::mem::take(&mut *lock(&run.trace)))
    }
}

impl Run {
    pub fn new(
        nodes: Nodes,
        target: Option<usize>,
        schedule: Schedule,
        observation: Observation,
    ) -> Self {
        let mut steps = Vec::new();
        let mut readers = vec![Vec::new(); nodes.len()];
        for (index, node) in nodes.iter().enumerate() {
            steps.push(node.as_ref().map(|node| (node.start)(schedule.workers())));
            for &input in node.iter().flat_map(|node| &node.inputs) {
                readers[input].push(index);
            }
        }
        Self {
            ended: nodes.iter().map(|_| AtomicBool::new(false)).collect(),
            processing_time: AtomicI64::new(0),
            nodes,
            steps,
            readers,
            target,
            collected: Mutex::new((0..schedule.workers()).map(|_| Vec::new()).collect()),
            observation,
            trace: Mutex::default(),
            error: OnceLock::new(),
            dice: Dice::new(schedule),
            bundle_dice: Dice::new(schedule),
            metrics: (0..schedule.workers()).map(|_| Mutex::default()).collect(),
            earlier_rewrites: Vec::new(),
        }
    }

    pub fn execute(&self) -> Result<(), Error> {
        self.prepare();
        self.advance_to_the_end();
        match self.error.get() {
            None => Ok(()),
            Some(error) => Err(self.undo(error.clone())),
        }
    }

    pub fn take_collected(&self) -> Vec<Bundle> {
        lock(&self.collected).drain(..).flatten().collect()
    }

    /// A user who asks for another runner must not get this one's results in its name.
    #[cfg(not(feature = "portable"))]
    fn refuse_another_runner(&self) {
        use super::RUNNER_VARIABLE;
        let is_another = |name: std::ffi::OsString| name != "local" && !name.is_empty();
        if self.observation == Observation::PrintLogs
            && std::env::var_os(RUNNER_VARIABLE).is_some_and(is_another)
            && let Some(first) = self.nodes.iter().position(Option::is_some)
        {
            let advice = "build with `--features mini-pipeline/portable`, or unset it";
            self.fail(
                first,
                format!("{RUNNER_VARIABLE} names a Beam runner; {advice}"),
            );
        }
    }

    /// Whatever can be known to fail is reported before any element moves.
    pub fn prepare(&self) {
        let mut nodes = self.nodes.iter().flatten();
        self.note(&mut |timeline| timeline.is_of_a_stream = nodes.any(|node| node.is_stream));
        for (index, node) in self.nodes.iter().enumerate() {
            if let Some(mistake) = node.as_ref().and_then(|node| node.mistake) {
                self.fail(index, mistake.to_owned());
            }
        }
        self.call_each(&|step, context| step.prepare(context));
    }

    /// Each round, every source makes one move, and the steps after it catch up.
    fn advance_to_the_end(&self) {
        const END: Timestamp = Timestamp::END_OF_INPUT;
        let start = |node: &Option<_>| if node.is_some() { Timestamp::MIN } else { END };
        let mut watermarks = Vec::from_iter(self.nodes.iter().map(start));
        let mut unfinished = self.order_of_turns();
        while self.error.get().is_none() && !unfinished.is_empty() {
            self.note(&mut Timeline::end_step);
            self.move_clock(&unfinished);
            // A node comes after its inputs, so by its turn they have sent all that they can.
            for &node in &unfinished {
                let inputs = self.node(node).inputs.iter();
                let slowest = inputs.map(|&input| watermarks[input]).min().unwrap_or(END);
                self.call(&self.context(node), &mut |step, context| {
                    watermarks[node] = step.advance(slowest, context);
                });
                self.ended[node].store(watermarks[node] == END, Relaxed);
            }
            unfinished.retain(|&node| !self.has_ended(node));
            // With no source left, all that remains is the sinks and the steps that wait for them.
            if !unfinished
                .iter()
                .any(|&node| self.node(node).inputs.is_empty())
            {
                self.call_each(&|step, context| step.commit(context));
            }
        }
    }

    /// The time on the run's own clock, which starts at zero. Only a script moves it.
    pub fn processing_time(&self) -> Timestamp {
        Timestamp(self.processing_time.load(Relaxed))
    }

    /// Once every source is waiting, the clock jumps to the end of the shortest wait.
    fn move_clock(&self, unfinished: &[usize]) {
        let is_source = |node: &&usize| self.node(**node).inputs.is_empty();
        let wait = |&node: &usize| self.steps[node].as_ref()?.waits_until();
        // `None`, for a source that is busy, is less than any time.
        if let Some(Some(time)) = unfinished.iter().filter(is_source).map(wait).min() {
            self.processing_time.store(time.0, Relaxed);
            self.note(&mut |timeline| timeline.add_event(Event::Clock(time)));
        }
    }

    /// What leads to a side input goes first, so that the main input need not wait in memory.
    fn order_of_turns(&self) -> Vec<usize> {
        let running = (0..self.nodes.len()).filter(|&node| self.nodes[node].is_some());
        let order = Vec::from_iter(running);
        let mut goes_first = vec![false; self.nodes.len()];
        for step in self.steps.iter().flatten() {
            if let Some(side) = step.side_input() {
                goes_first[side] = true;
            }
        }
        for &node in order.iter().rev() {
            for &input in &self.node(node).inputs {
                goes_first[input] |= goes_first[node];
            }
        }
        let (first, rest): (Vec<_>, Vec<_>) = order.into_iter().partition(|&node| goes_first[node]);
        [first, rest].concat()
    }

    pub fn has_ended(&self, node: usize) -> bool {
        self.ended[node].load(Relaxed)
    }

    /// Puts back the files that a failed run has replaced.
    fn undo(&self, mut error: Error) -> Error {
        for problem in self.steps.iter().flatten().flat_map(|step| step.undo()) {
            error.message += &format!("; then {problem}");
        }
        error
    }

    pub fn context(&self, node: usize) -> Context<'_> {
        Context {
            run: self,
            node,
            worker: 0,
            sender: node,
            depth: 0,
            will_fail: false,
        }
    }

    fn call_each(&self, call: &dyn Fn(&dyn Step, &Context)) {
        for node in 0..self.nodes.len() {
            self.call(&self.context(node), &mut |step, context| {
                call(step, context)
            });
        }
    }

    /// Calls a step, unless the run has failed. A panic in user code becomes the run's error.
    pub fn call(&self, context: &Context, call: &mut dyn FnMut(&dyn Step, &Context)) {
        let (Some(Some(step)), None) = (self.steps.get(context.node), self.error.get()) else {
            return;
        };
        if let Err(panic) = catch_unwind(AssertUnwindSafe(|| call(&**step, context))) {
            context.fail(panic_message(&*panic));
        }
    }

    pub fn send(&self, from: &Context, bundle: Bundle) {
        if self.target == Some(from.node) {
            let result = |position| {
                let stamp = bundle.stamps.at(position);
                (stamp.window, stamp.pane, bundle.describe(position))
            };
            self.note(&mut |timeline| timeline.add_results(&mut (0..bundle.len()).map(result)));
            return lock(&self.collected)[from.worker].push(bundle);
        }
        // Every reader but the last gets a copy, so the steps before a branch run only once.
        let readers = &self.readers[from.node];
        for (&reader, copy) in readers
            .iter()
            .zip(std::iter::repeat_n(bundle, readers.len()))
        {
            self.send_to(reader, from, copy);
        }
    }

    pub fn send_to(&self, reader: usize, from: &Context, bundle: Bundle) {
        let context = Context {
            node: reader,
            sender: from.node,
            depth: from.depth + 1,
            ..*from
        };
        let mut bundle = Some(bundle);
        let mut deliver = || {
            self.call(&context, &mut |step, context| {
                step.process(bundle.take().expect("it is called once"), context);
            });
        };
        // Each step calls the next, so a long chain would overflow the stack. After a hundred
        // steps, and every thousand from there, it goes on in a thread with a fresh stack.
        if context.depth % 1000 != 100 {
            return deliver();
        }
        thread::scope(|scope| {
            let roomy = thread::Builder::new().stack_size(32 << 20);
            if let Err(error) = roomy.spawn_scoped(scope, deliver) {
                from.fail(format!("the chain of transforms is too long: {error}"));
            }
        });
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

    pub fn has_failed(&self) -> bool {
        self.error.get().is_some()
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

    /// Traces and seeded schedules are there to show and test merges, so they take no short cuts.
    pub fn keeps_every_merge(&self) -> bool {
        self.is_traced() || self.dice.schedule.is_seeded()
    }

    /// Writes to the timeline, if the run keeps one.
    pub fn note(&self, write: &mut dyn FnMut(&mut Timeline)) {
        if self.is_traced() {
            write(&mut lock(&self.trace).timeline);
        }
    }

    pub fn record(&self, node: usize, mut shuffle: Shuffle) {
        if self.has_failed() {
            return;
        }
        shuffle.transform.clone_from(&self.node(node).transform);
        lock(&self.trace).shuffles.push(shuffle);
    }

    pub fn note_bundle(&self, node: usize, line: String) {
        let transform = self.node(node).transform.clone();
        lock(&self.trace).bundles.push((transform, line));
    }

    pub fn note_sent_to_state(&self, elements: usize) {
        lock(&self.trace).sent_to_state += elements;
    }

    pub fn node(&self, index: usize) -> &Node {
        self.nodes[index].as_ref().expect("it is running")
    }
}

fn panic_message(panic: &(dyn Any + Send)) -> String {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    let literal = panic.downcast_ref::<&str>().copied();
    formatted.or(literal).unwrap_or("it panicked").to_owned()
}
