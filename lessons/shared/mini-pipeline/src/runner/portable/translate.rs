//! Describes a plan's stages to the runner. Each becomes a ParDo, and the runner's own transforms
//! join them: a `GroupByKey` for each combine, and a side input for each view.

use std::collections::BTreeMap;

use portable_runner::coders::Wire;
use portable_runner::{Collection, Engine, Job, Layout, Windowing};

use super::plan::{Exit, Plan};
use super::stage::Inlet;
use super::{Role, time};
use crate::Error;
use crate::files::{BLOCK, Piece, matching};
use crate::time::Shape;

/// A source is cut into about this many pieces, so that the runner can share them out evenly.
pub const PIECES: usize = 64;
const WAITING: (Layout, Windowing) = (Layout::Value, Windowing::NONE);

/// The job, and for each [`Exit::Driver`] the position of its delivery.
pub fn translate(
    plan: &Plan,
    engine: Engine,
    in_test: bool,
) -> Result<(Job, BTreeMap<usize, usize>), Error> {
    let mut translation = Translation {
        plan,
        in_test,
        job: Job::new(engine),
        arriving: BTreeMap::new(),
    };
    for root in plan.roots() {
        translation.add_root(root)?;
    }
    let Translation {
        mut job, arriving, ..
    } = translation;
    let mut deliveries = BTreeMap::new();
    for (exit, parcels) in arriving {
        if let Exit::Driver(node) = exit {
            deliveries.insert(node, job.deliver("Results", &parcels));
        }
    }
    Ok((job, deliveries))
}

struct Translation<'a> {
    plan: &'a Plan,
    in_test: bool,
    job: Job,
    /// What the stages so far send to each exit.
    arriving: BTreeMap<Exit, Vec<Collection>>,
}

impl Translation<'_> {
    fn add_root(&mut self, root: usize) -> Result<(), Error> {
        let (plan, node) = (self.plan, self.plan.node(root));
        let name = &node.transform;
        let (inlet, input, sides) = match (plan.role(root), plan.reads.get(&root)) {
            (Some(Role::Combine(..)), _) => return self.add_combine(root),
            (Some(Role::Stateful(..)), _) => {
                let pairs = self.job.flatten(name, &self.arriving[&Exit::State(root)]);
                let refuses_timers = node.is_stream && self.in_test;
                (Inlet::Stateful { refuses_timers }, pairs, Vec::new())
            }
            (Some(Role::WithSideInput), _) => {
                let [main, view] = [root, node.inputs[1]]
                    .map(|node| self.job.flatten(name, &self.arriving[&Exit::Wait(node)]));
                (Inlet::WithSideInput, main, vec![view])
            }
            (None, Some(pattern)) => {
                let pieces = file_pieces(pattern).map_err(|error| {
                    plan.error(root, format!("cannot read {pattern:?}: {error}"))
                })?;
                (Inlet::File, self.job.pieces(name, pieces), Vec::new())
            }
            (None, None) if node.is_stream => (
                Inlet::Listed,
                self.job.test_stream(name, plan.listed(root)?.events()),
                Vec::new(),
            ),
            (None, None) => {
                let pieces = plan.listed(root)?.pieces();
                (Inlet::Listed, self.job.pieces(name, pieces), Vec::new())
            }
        };
        self.add_stage(root, inlet, &input, &sides).map(drop)
    }

    fn add_combine(&mut self, root: usize) -> Result<(), Error> {
        let (combine, name) = (self.plan.combine(root)?, &self.plan.node(root).transform);
        let mut groups = self
            .job
            .group_by_key(name, &self.arriving[&Exit::Combine(root)]);
        if combine.fanout().is_some() {
            let output = [(Layout::Pair, time::strategy(combine.windowing, false))];
            let payload = (Inlet::Fanout, root).to_bytes();
            let merged = self
                .job
                .par_do(&format!("{name}/Fanout"), payload, &groups, &[], &output);
            groups = self.job.group_by_key(name, &merged);
        }
        // Under windows only a view has a default, and it serves for every empty window.
        let is_global = combine.windowing.shape == Shape::Global;
        let tells = combine.plan.has_default && is_global;
        let signs = self.add_stage(root, Inlet::Groups { tells }, &groups, &[])?;
        if combine.plan.has_default {
            let once = self.job.impulse(&format!("{name}/Default"));
            self.add_stage(root, Inlet::Default { asks: tells }, &once, &signs)?;
        }
        Ok(())
    }

    /// Returns the outputs that go to no exit.
    fn add_stage(
        &mut self,
        root: usize,
        inlet: Inlet,
        input: &Collection,
        sides: &[Collection],
    ) -> Result<Vec<Collection>, Error> {
        let stage = self.plan.stage(root);
        let mut forms = Vec::new();
        for &exit in &stage.exits {
            forms.push(match exit {
                Exit::Combine(node) => {
                    let combine = self.plan.combine(node)?;
                    (
                        Layout::Pair,
                        time::strategy(combine.windowing, combine.is_stream),
                    )
                }
                Exit::State(node) => {
                    let windowing = self.plan.stateful(node)?.windowing;
                    let is_stream = self.plan.node(node).is_stream;
                    (Layout::Pair, time::strategy(windowing, is_stream))
                }
                Exit::Wait(_) => WAITING,
                Exit::Driver(_) => (Layout::Parcel, Windowing::NONE),
            });
        }
        if inlet == (Inlet::Groups { tells: true }) {
            forms.push(WAITING);
        }
        let mut names = Vec::from_iter(
            stage
                .members
                .iter()
                .map(|&it| &*self.plan.node(it).transform),
        );
        names.dedup();
        names.truncate(8);
        let payload = (inlet, root).to_bytes();
        let mut outputs = self
            .job
            .par_do(&names.join(" + "), payload, input, sides, &forms)
            .into_iter();
        for (exit, output) in stage.exits.into_iter().zip(&mut outputs) {
            self.arriving.entry(exit).or_default().push(output);
        }
        Ok(outputs.collect())
    }
}

fn file_pieces(pattern: &std::path::Path) -> std::io::Result<Vec<Vec<u8>>> {
    let files = matching(pattern)?
        .into_iter()
        .map(|path| Piece::whole_file(&path));
    let files = files.collect::<Result<Vec<_>, _>>()?;
    let size: u64 = files
        .iter()
        .flat_map(|file| &file.range)
        .map(|range| range.end)
        .sum();
    let pieces = files
        .iter()
        .flat_map(|file| file.cut(BLOCK.max(size / PIECES as u64)));
    let encode = |Piece { path, range, .. }| match path.into_os_string().into_string() {
        Ok(path) => Ok((path, range.map(|range| (range.start, range.end))).to_bytes()),
        Err(_) => Err(std::io::Error::other(
            "a runner needs file names in UTF-8; rename the file",
        )),
    };
    pieces.map(encode).collect()
}
