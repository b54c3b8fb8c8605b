//! Cuts a graph into stages. The driver and its workers each work this out, and must agree.
//!
//! A stage starts at a source, a combine, or a step with state or a side input. It has all the element-wise
//! steps that follow, so only what leaves it needs a coder. A step after a `Flatten` is part of
//! each stage that reaches it.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use portable_runner::coders::MissingCoder;

use super::listed::Listed;
use super::stateful::Stateful;
use super::{ElementCoder, FindCoder, Role};
use crate::Error;
use crate::runner::graph::{Graph, Node, Nodes};
use crate::runner::{CombinePlan, FileUse, Observation, lock};
use crate::time::Windowing;

pub struct Plan {
    pub nodes: Nodes,
    /// The node whose elements the caller wants.
    pub target: Option<usize>,
    pub observation: Observation,
    /// The writes, and the steps that read their paths. The driver runs these after the job, so
    /// that a job that fails changes no file.
    pub after_job: BTreeSet<usize>,
    pub reads: BTreeMap<usize, PathBuf>,
    pub writes: BTreeSet<usize>,
    pub only_local: BTreeMap<usize, &'static str>,
    roles: BTreeMap<usize, Role>,
    coders: BTreeMap<usize, FindCoder>,
    lists: Mutex<BTreeMap<usize, Arc<Listed>>>,
}

/// Where elements leave a stage.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    /// As accumulators, for this combine.
    Combine(usize),
    /// As pairs, for this stateful step.
    State(usize),
    /// As the main input of this step, or as the view that this node stands for.
    Wait(usize),
    /// For the driver: as the input of this write, or as the result if this is past the last node.
    Driver(usize),
}

pub struct Stage {
    /// The nodes that it runs, the first of which it starts at.
    pub members: BTreeSet<usize>,
    pub exits: Vec<Exit>,
}

/// A combine, and the coders of what it sends.
pub struct Combine {
    pub plan: Arc<CombinePlan>,
    pub windowing: Windowing,
    pub is_stream: bool,
    pub keys: ElementCoder,
    pub accumulators: ElementCoder,
}

impl Combine {
    /// How many groups each key is first merged in. A stream's panes must be fired only once,
    /// and sessions merged only once.
    pub fn fanout(&self) -> Option<usize> {
        Some(self.plan.fanout)
            .filter(|&fanout| fanout > 1 && !self.is_stream && !self.windowing.merges)
    }
}

impl Plan {
    pub fn new(
        graph: &Graph,
        nodes: Nodes,
        target: Option<usize>,
        observation: Observation,
    ) -> Self {
        let (mut reads, mut writes) = (BTreeMap::new(), BTreeSet::new());
        for (node, file_use) in &graph.file_uses {
            match file_use {
                FileUse::Reads(pattern) => _ = reads.insert(*node, pattern.clone()),
                FileUse::Writes(_) => _ = writes.insert(*node),
            }
        }
        let mut after_job = BTreeSet::new();
        for (index, node) in running(&nodes) {
            if writes.contains(&index) || node.inputs.iter().any(|it| after_job.contains(it)) {
                after_job.insert(index);
            }
        }
        writes.retain(|write| after_job.contains(write));
        let (roles, coders) = (graph.notes.roles.clone(), graph.notes.coders.clone());
        Self {
            nodes,
            target,
            observation,
            after_job,
            reads,
            writes,
            only_local: graph.notes.only_local.clone(),
            roles,
            coders,
            lists: Mutex::default(),
        }
    }

    /// A text that differs if the pipeline does, as far as that can be seen from outside its steps.
    pub fn shape(&self) -> String {
        let mut shape = format!("{:?}", self.target);
        for (index, node) in running(&self.nodes) {
            _ = write!(
                shape,
                "\n{index} {} {} {:?}",
                node.transform, node.applied_at, node.inputs
            );
            if let Some(Role::Combine(plan, windowing)) = self.role(index) {
                _ = write!(
                    shape,
                    " {} {:?}",
                    plan.fanout,
                    super::time::strategy(*windowing, true)
                );
            }
            if let Some(Role::Stateful(_, windowing)) = self.role(index) {
                _ = write!(shape, " {:?}", super::time::strategy(*windowing, true));
            }
        }
        shape
    }

    pub fn node(&self, index: usize) -> &Node {
        self.nodes[index].as_ref().expect("it is running")
    }

    pub fn role(&self, node: usize) -> Option<&Role> {
        self.roles.get(&node)
    }

    /// The nodes at which stages start, each after those that it reads from.
    pub fn roots(&self) -> impl Iterator<Item = usize> {
        let is_root = |(index, node): &(usize, &Node)| {
            (node.inputs.is_empty() || self.role(*index).is_some())
                && !self.after_job.contains(index)
        };
        running(&self.nodes).filter(is_root).map(|(index, _)| index)
    }

    pub fn stage(&self, root: usize) -> Stage {
        let views = self.roles.iter().filter_map(|(&node, role)| match role {
            Role::WithSideInput => Some(self.nodes.get(node)?.as_ref()?.inputs[1]),
            Role::Combine(..) | Role::Stateful(..) => None,
        });
        let views = BTreeSet::from_iter(views);
        let (mut members, mut exits) = (BTreeSet::from([root]), Vec::new());
        for (index, node) in running(&self.nodes) {
            if !node.inputs.iter().any(|input| members.contains(input)) {
                continue;
            }
            match self.role(index) {
                Some(Role::Combine(..)) => exits.push(Exit::Combine(index)),
                Some(Role::Stateful(..)) => exits.push(Exit::State(index)),
                Some(Role::WithSideInput) => exits.push(Exit::Wait(index)),
                None if views.contains(&index) => exits.push(Exit::Wait(index)),
                None if self.writes.contains(&index) => exits.push(Exit::Driver(index)),
                None => _ = members.insert(index),
            }
        }
        if self.target.is_some_and(|target| members.contains(&target)) {
            exits.push(Exit::Driver(self.nodes.len()));
        }
        Stage { members, exits }
    }

    /// The node whose elements go to `exit`.
    pub fn feeding(&self, exit: Exit) -> usize {
        match (exit, self.target) {
            (Exit::Driver(node), Some(target)) if node == self.nodes.len() => target,
            (
                Exit::Combine(node) | Exit::State(node) | Exit::Wait(node) | Exit::Driver(node),
                _,
            ) => self.node(node).inputs[0],
        }
    }

    /// The coder of a node's elements.
    pub fn coder(&self, node: usize) -> Result<ElementCoder, Error> {
        self.coders[&node]().map_err(|missing| self.missing(node, missing))
    }

    /// The elements of a `Create` or a `TestStream`.
    pub fn listed(&self, source: usize) -> Result<Arc<Listed>, Error> {
        Ok(Arc::clone(match lock(&self.lists).entry(source) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => place.insert(Arc::new(Listed::of(self, source)?)),
        }))
    }

    pub fn combine(&self, node: usize) -> Result<Combine, Error> {
        let Some(Role::Combine(plan, windowing)) = self.role(node) else {
            unreachable!("only a combine is asked about")
        };
        let missing = |missing| self.missing(node, missing);
        Ok(Combine {
            plan: Arc::clone(plan),
            windowing: *windowing,
            is_stream: self.node(node).is_stream,
            keys: (plan.keys)().portable().coder().map_err(missing)?,
            accumulators: plan
                .accumulators
                .new_row()
                .portable()
                .coder()
                .map_err(missing)?,
        })
    }

    pub fn stateful(&self, node: usize) -> Result<Stateful, Error> {
        let Some(Role::Stateful(plan, windowing)) = self.role(node) else {
            unreachable!("only a stateful step is asked about")
        };
        let missing = |missing| self.missing(node, missing);
        Ok(Stateful {
            plan: Arc::clone(plan),
            windowing: *windowing,
            keys: (plan.keys)().portable().coder().map_err(missing)?,
            elements: self.coder(self.feeding(Exit::State(node)))?,
            states: (plan.state_coder)().map_err(missing)?,
        })
    }

    fn missing(&self, node: usize, missing: MissingCoder) -> Error {
        self.error(node, super::element_coder::advice(missing))
    }

    pub fn error(&self, node: usize, message: String) -> Error {
        let Node {
            transform,
            applied_at,
            ..
        } = self.node(node);
        Error {
            message,
            transform: transform.clone(),
            applied_at,
        }
    }

    /// An error as text that another process of this program can turn back into it.
    pub fn pack(&self, error: &Error) -> Vec<u8> {
        let is_its = |(_, node): &(usize, &Node)| {
            (&node.transform, node.applied_at) == (&error.transform, error.applied_at)
        };
        let node = running(&self.nodes)
            .find(is_its)
            .map_or(usize::MAX, |(index, _)| index);
        format!("step {node}: {}", error.message).into_bytes()
    }

    pub fn pack_set_up_fault(message: &str) -> Vec<u8> {
        format!("set-up: {message}").into_bytes()
    }

    /// An error that belongs to no step comes back as its message.
    pub fn unpack(&self, packed: &[u8]) -> Result<Error, String> {
        let text = String::from_utf8_lossy(packed);
        let (step, message) = text.split_once(": ").unwrap_or_default();
        match step.trim_start_matches("step ").parse() {
            Ok(node) if node < self.nodes.len() => Ok(self.error(node, message.to_owned())),
            _ => Err(message.to_owned()),
        }
    }
}

pub fn running(nodes: &Nodes) -> impl Iterator<Item = (usize, &Node)> {
    let nodes = nodes.iter().enumerate();
    nodes.filter_map(|(index, node)| Some((index, &**node.as_ref()?)))
}

/// A node that errors name as they do `like`, with another step and other inputs.
pub fn stand_in(
    like: &Node,
    inputs: Vec<usize>,
    step: Arc<dyn crate::runner::Step>,
) -> Option<Arc<Node>> {
    Some(Arc::new(Node {
        transform: like.transform.clone(),
        inputs,
        start: crate::runner::stateless(step),
        ..*like
    }))
}
