//! Hands a pipeline to a runner of Apache Beam. This is compiled only with the feature `portable`,
//! and the rest of the crate makes sense without it.
//!
//! The crate `portable-runner` speaks Beam's protocols and sees only bytes. This module knows the
//! types. `plan.rs` cuts the graph into stages, wherever elements must cross between workers.
//! `translate.rs` describes those stages to the runner, and `driver.rs` submits them. In a worker,
//! `stage.rs` runs one stage with the local runner's own steps, between an inlet that decodes and
//! the outlets of `outlet.rs` that encode. `stateful.rs` is the inlet of a step with state.

mod combine_parts;
mod define_coder;
mod driver;
mod element_coder;
mod listed;
mod outlet;
mod plan;
pub(crate) mod recipes;
mod refusals;
mod stage;
mod stateful;
mod time;
mod translate;

use std::collections::BTreeMap;
use std::panic::Location;
use std::sync::Arc;

pub(crate) use combine_parts::{PortableKeys, PortableRow};
pub(crate) use element_coder::{ElementCoder, FindCoder};

use super::{CombinePlan, Handle, StatefulPlan};
use crate::time::Windowing;

/// What the graph keeps for a runner, which cannot look inside a step.
#[derive(Default)]
pub(crate) struct Notes {
    roles: BTreeMap<usize, Role>,
    /// For each node that is a collection, how to find the coder of its elements.
    coders: BTreeMap<usize, FindCoder>,
    /// The steps that only the local runner has, each with what it needs.
    only_local: BTreeMap<usize, &'static str>,
    /// What `Pipeline::with_options` was given, and where.
    options: Option<(Vec<String>, &'static Location<'static>)>,
}

/// A step that needs more than the element in hand.
#[derive(Clone)]
pub(crate) enum Role {
    Combine(Arc<CombinePlan>, Windowing),
    Stateful(Arc<StatefulPlan>, Windowing),
    /// Its first input is the main one, and its second is the view.
    WithSideInput,
}

impl Handle {
    pub fn note_role(&self, role: Role) {
        self.pipeline.locked().notes.roles.insert(self.node, role);
    }

    pub fn note_only_local(&self, what: &'static str) {
        (self.pipeline.locked().notes.only_local).insert(self.node, what);
    }

    pub fn note_coder(&self, coder: FindCoder) {
        self.pipeline.locked().notes.coders.insert(self.node, coder);
    }
}
