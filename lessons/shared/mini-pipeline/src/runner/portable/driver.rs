//! Chooses the runner, submits the job, and does what remains to be done after it.

use std::collections::BTreeMap;
use std::env;
use std::panic::Location;
use std::sync::Arc;

use portable_runner::coders::{read_bytes, write_bytes};
use portable_runner::{Delivery, Driver, Failure, Options, Turn};

use super::plan::{Exit, Plan, stand_in};
use super::{ElementCoder, refusals, translate};
use crate::runner::bundle::BUNDLE_SIZE;
use crate::runner::file_conflicts::Rewrite;
use crate::runner::{Bundle, Context, Observation, RUNNER_VARIABLE, Run, Step};
use crate::{Element, Error, PCollection, Pipeline, Schedule, Timestamp};

/// The exit status for a fault of the set-up, which says nothing about the pipeline's results.
const SET_UP_FAULT: i32 = 2;

impl Pipeline {
    /// A pipeline that runs where Beam's pipeline options say. It needs the feature `portable`.
    ///
    /// `--runner` is `local`, `prism`, `flink`, or the `HOST:PORT` of a running job service.
    /// Words that are no options are skipped, so you can pass `std::env::args()`.
    ///
    /// ```no_run
    /// # use mini_pipeline::prelude::*;
    /// let pipeline = Pipeline::with_options(["--runner=flink", "--parallelism=4"]);
    /// let mean = pipeline.apply(Create::of(1..=10)).apply(Mean::globally());
    ///
    /// assert_eq!(mean.collect()?, [5.5]);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// Each worker is your program, started again, so the code before `run` or `collect` runs in
    /// each of them too. It must build the same pipeline every time.
    #[track_caller]
    pub fn with_options(options: impl IntoIterator<Item: Into<String>>) -> Self {
        let (pipeline, words) = (Self::new(), options.into_iter().map(Into::into).collect());
        pipeline.locked().notes.options = Some((words, Location::caller()));
        pipeline
    }

    /// Runs on the runner that the options or the environment choose, unless that is the local one.
    pub(crate) fn execute_elsewhere(
        &self,
        target: Option<usize>,
    ) -> Option<Result<Vec<Bundle>, Error>> {
        let (own_words, chosen_at) = self.locked().notes.options.clone().unzip();
        let runner = env::var(RUNNER_VARIABLE)
            .ok()
            .filter(|name| !name.is_empty());
        let mut words = words_from_environment(runner.as_deref());
        words.extend(own_words.into_iter().flatten());
        let outcome = match Options::parse(words).transpose()? {
            Ok(options) => self.submit(&options, target, Observation::PrintLogs),
            Err(message) => Err(Stop::SetUp(message)),
        };
        Some(outcome.map_err(|stop| stop.into_error(chosen_at)))
    }

    fn submit(
        &self,
        options: &Options,
        target: Option<usize>,
        observation: Observation,
    ) -> Result<Vec<Bundle>, Stop> {
        let mut graph = self.locked();
        let nodes = match target {
            Some(target) if !options.in_test => graph.nodes_leading_to(target),
            _ => graph.all_nodes(),
        };
        let is_running = |node: usize| nodes.get(node).is_some_and(Option::is_some);
        let mut replaced = graph.earlier_rewrites(&nodes).into_iter();
        let rewrites = match replaced.find(|rewrite| is_running(rewrite.reader)) {
            Some(Rewrite { reader, path, .. }) => Err((
                reader,
                format!(
                    "an earlier run has replaced {path:?}, and a runner's workers cannot get its old \
                lines; call `run` once, or read the new file in a new pipeline"
                ),
            )),
            None => graph.plan_rewrites(&nodes),
        };
        graph.metrics = None;
        let conflict = rewrites.as_ref().err().cloned();
        let plan = Arc::new(Plan::new(&graph, nodes, target, observation));
        drop(graph);

        let encoded = match Turn::take(&plan.shape(), plan.clone()) {
            Turn::Drive(mut driver) => {
                let outcome = drive(&plan, conflict, &mut driver, options);
                let record = outcome.as_ref().map_err(|stop| stop.pack(&plan));
                driver
                    .record(record.as_ref().map(|it| &it[..]).map_err(|it| &it[..]))
                    .map_err(|it| Stop::of(it, &plan))?;
                outcome?
            }
            Turn::Replay(record) => {
                record.map_err(|packed| Stop::of(Failure::Program(packed), &plan))?
            }
        };
        self.locked()
            .note_success(&plan.nodes, rewrites.unwrap_or_default());
        let Some(target) = target else {
            return Ok(Vec::new());
        };
        let (mut rest, mut elements) = (&encoded[..], Vec::new());
        while let Ok(element) = read_bytes(&mut rest) {
            elements.push(element);
        }
        Ok(vec![
            plan.coder(target).map_err(Stop::Refused)?.read(&elements),
        ])
    }
}

impl<T: Element> PCollection<T> {
    /// Inside a `#[test]`: runs the whole pipeline on `runner` and returns this collection's
    /// elements. `Log` is silent, and the workers run only this test. It needs the feature `portable`.
    ///
    /// ```no_run
    /// # use mini_pipeline::prelude::*;
    /// let total = Pipeline::new().apply(Create::of(1..=10)).apply(Sum::globally());
    /// assert_eq!(total.collect_in_test("prism")?, [55]);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// An `Err` is always the pipeline's own. If the runner is missing, dies or refuses the job,
    /// the process ends with status 2.
    pub fn collect_in_test(&self, runner: &str) -> Result<Vec<T>, Error> {
        let outcome = match Options::parse(words_from_environment(Some(runner))) {
            Ok(None) => return self.collect_under(Schedule::default()),
            Ok(Some(mut options)) => {
                options.in_test = true;
                self.pipeline()
                    .submit(&options, Some(self.handle.node), Observation::Silent)
            }
            Err(message) => Err(Stop::SetUp(message)),
        };
        let bundles = outcome.map_err(|stop| stop.into_error(None))?;
        Ok(bundles.into_iter().flat_map(Bundle::into_vec).collect())
    }
}

fn words_from_environment(runner: Option<&str>) -> Vec<String> {
    let options = env::var("PIPELINE_OPTIONS").unwrap_or_default();
    let options = options.split_whitespace().map(str::to_owned);
    options
        .chain(runner.map(|name| format!("--runner={name}")))
        .collect()
}

/// Why a run on a runner has no result.
enum Stop {
    /// The pipeline fails, as it would locally.
    Failed(Error),
    /// One of its steps cannot run on this runner.
    Refused(Error),
    SetUp(String),
}

impl Stop {
    fn of(failure: Failure, plan: &Plan) -> Self {
        match failure {
            Failure::Program(packed) => plan.unpack(&packed).map_or_else(Self::SetUp, Self::Failed),
            Failure::SetUp(message) => Self::SetUp(message),
        }
    }

    fn pack(&self, plan: &Plan) -> Vec<u8> {
        match self {
            Self::Failed(error) | Self::Refused(error) => plan.pack(error),
            Self::SetUp(message) => Plan::pack_set_up_fault(message),
        }
    }

    /// A program that did not choose the runner itself would take a fault for the pipeline's own
    /// error, so it is ended instead.
    fn into_error(self, chosen_at: Option<&'static Location<'static>>) -> Error {
        let fault = match (self, chosen_at) {
            (Self::Failed(error), _) | (Self::Refused(error), Some(_)) => return error,
            (Self::SetUp(message), Some(applied_at)) => {
                return Error {
                    message,
                    transform: "The runner".to_owned(),
                    applied_at,
                };
            }
            (Self::Refused(error), None) => refusals::spelled_out(&error),
            (Self::SetUp(message), None) => message,
        };
        // Not `eprintln!`, which a test would capture.
        _ = std::io::Write::write_all(
            &mut std::io::stderr(),
            format!("error: {fault}\n").as_bytes(),
        );
        std::process::exit(SET_UP_FAULT)
    }
}

/// Returns the target's elements, encoded.
fn drive(
    plan: &Plan,
    conflict: Option<(usize, String)>,
    driver: &mut Driver,
    options: &Options,
) -> Result<Vec<u8>, Stop> {
    let stop = |failure| Stop::of(failure, plan);
    refuse_as_locally(plan, conflict).map_err(Stop::Failed)?;
    refusals::check(plan).map_err(Stop::Refused)?;
    if plan.roots().next().is_none() {
        return Ok(Vec::new());
    }
    let engine = driver.connect(options).map_err(stop)?;
    refusals::check_for(engine, plan, options.in_test).map_err(Stop::Refused)?;
    let (job, positions) =
        translate::translate(plan, engine, options.in_test).map_err(Stop::Failed)?;
    let deliveries = driver.run(job, options).map_err(stop)?;
    let delivered = positions
        .into_iter()
        .map(|(node, at)| (node, deliveries[at].clone()));
    let mut delivered = BTreeMap::from_iter(delivered);

    let mut encoded = Vec::new();
    if let Some(results) = delivered.remove(&plan.nodes.len()) {
        let read = results.for_each(&mut |element| write_bytes(element, &mut encoded));
        read.map_err(|error| stop(error.into()))?;
    }
    write_files(plan, delivered, &mut encoded).map_err(Stop::Failed)?;
    Ok(encoded)
}

/// The mistakes, missing files and conflicts that the local runner finds before any element moves.
fn refuse_as_locally(plan: &Plan, conflict: Option<(usize, String)>) -> Result<(), Error> {
    let run = Run::new(
        plan.nodes.clone(),
        None,
        Schedule::even(1),
        Observation::Silent,
    );
    if let Some((node, message)) = conflict {
        run.fail(node, message);
    }
    run.prepare();
    if run.has_failed() {
        run.execute()
    } else {
        Ok(())
    }
}

/// Puts the workers' lines in place, all or nothing. If the target is a path, adds it to `encoded`.
fn write_files(
    plan: &Plan,
    delivered: BTreeMap<usize, Delivery>,
    encoded: &mut Vec<u8>,
) -> Result<(), Error> {
    let mut nodes = vec![None; plan.nodes.len()];
    for &node in &plan.after_job {
        nodes[node] = plan.nodes[node].clone();
    }
    for (write, lines) in delivered {
        let input = plan.feeding(Exit::Driver(write));
        nodes[input] = stand_in(
            plan.node(write),
            Vec::new(),
            Arc::new(Delivered(lines, plan.coder(input)?)),
        );
    }
    let target = plan.target.filter(|target| plan.after_job.contains(target));
    let run = Run::new(nodes, target, Schedule::even(1), plan.observation);
    run.execute()?;
    if let Some(target) = target {
        let coder = plan.coder(target)?;
        for bundle in run.take_collected() {
            (0..bundle.len()).for_each(|at| write_bytes(&coder.to_bytes(&bundle, at), encoded));
        }
    }
    Ok(())
}

/// A source of what the workers have delivered.
struct Delivered(Delivery, ElementCoder);

impl Step for Delivered {
    fn advance(&self, _input: Timestamp, context: &Context) -> Timestamp {
        let (Self(delivery, coder), mut some) = (self, Vec::new());
        let outcome = delivery.for_each(&mut |element| {
            some.push(element.to_vec());
            if some.len() == BUNDLE_SIZE {
                context.send(coder.read(&std::mem::take(&mut some)));
            }
        });
        match outcome {
            Ok(()) => context.send(coder.read(&some)),
            Err(error) => context.fail(format!("cannot read the workers' lines: {error}")),
        }
        Timestamp::END_OF_INPUT
    }
}
