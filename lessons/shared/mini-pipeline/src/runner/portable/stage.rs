//! In a worker: decodes one bundle from the runner, and pushes it through a stage's steps.

use std::collections::HashMap;
use std::sync::Arc;

use portable_runner::coders::Wire;
use portable_runner::{Failure, Place, Program, Record, Work};

use super::outlet::Outlet;
use super::plan::{Combine, Exit, Plan, stand_in};
use super::{refusals, time};
use crate::files::Piece;
use crate::runner::accumulators::Accumulators;
use crate::runner::step::PassOn;
use crate::runner::{Bundle, Context, Run, Stamp, Stamps};
use crate::transforms::read_piece;
use crate::{Error, Schedule, Window};

/// How many elements a worker may hold before it passes them, or their accumulators, on.
pub const MOST_HELD: usize = 1 << 17;

/// What a stage gets from the runner.
#[derive(Clone, Copy, PartialEq)]
pub enum Inlet {
    /// Pieces of the list of a `Create` or a `TestStream`.
    Listed,
    /// Ranges of files.
    File,
    /// The accumulators of each key and window. If it `tells`, its last output says that there were some.
    Groups { tells: bool },
    /// One signal to emit a combine's default. If it `asks`, its side input says not to.
    Default { asks: bool },
    /// The accumulators of a part of a key, to be merged and sent on.
    Fanout,
    /// Elements whose side input is complete.
    WithSideInput,
    /// Pairs and timers, for a step with state.
    Stateful { refuses_timers: bool },
}

crate::coder!(enum Inlet { Listed, File, Groups { tells }, Default { asks }, Fanout, WithSideInput, Stateful { refuses_timers } });

impl Program for Plan {
    fn process(&self, mut payload: &[u8], work: &mut Work) -> Result<(), Failure> {
        let (inlet, root) = Wire::read(&mut payload)?;
        let (run, outlets) = self
            .start(inlet, root, work)
            .map_err(|error| self.failure(&error))?;
        let outcome = Feeder {
            plan: self,
            run: &run,
            root,
        }
        .feed(inlet, work);
        // An outlet that has lost the runner stops the run too, and is the real cause.
        let outputs: Result<Vec<_>, _> = outlets.iter().map(|outlet| outlet.close()).collect();
        work.outputs.extend(outputs?);
        outcome
    }
}

impl Plan {
    /// A run of the stage's steps, whose outlets take over their outputs from `work`.
    fn start(
        &self,
        inlet: Inlet,
        root: usize,
        work: &mut Work,
    ) -> Result<(Run, Vec<Arc<Outlet>>), Error> {
        let mut stage = self.stage(root);
        if inlet == Inlet::Fanout {
            (stage.members, stage.exits) = Default::default();
        }
        let mut nodes = vec![None; self.nodes.len() + 1];
        for member in stage.members {
            nodes[member] = self.nodes[member].clone();
        }
        let entrances = match inlet {
            Inlet::WithSideInput => self.node(root).inputs.clone(),
            _ => vec![root],
        };
        for entrance in entrances {
            nodes[entrance] = stand_in(self.node(entrance), Vec::new(), Arc::new(PassOn));
        }
        let mut outlets = Vec::new();
        for (&exit, output) in stage
            .exits
            .iter()
            .zip(work.outputs.drain(..stage.exits.len()))
        {
            let (Exit::Combine(node) | Exit::State(node) | Exit::Wait(node) | Exit::Driver(node)) =
                exit;
            let (outlet, feeding) = (
                Arc::new(Outlet::new(self, exit, output)?),
                self.feeding(exit),
            );
            let like = self.node(if node < self.nodes.len() {
                node
            } else {
                feeding
            });
            nodes[node] = stand_in(like, vec![feeding], outlet.clone());
            outlets.push(outlet);
        }
        Ok((
            Run::new(nodes, None, Schedule::even(1), self.observation),
            outlets,
        ))
    }

    fn failure(&self, error: &Error) -> Failure {
        Failure::Program(self.pack(error))
    }
}

pub struct Feeder<'a> {
    plan: &'a Plan,
    run: &'a Run,
    pub root: usize,
}

impl Feeder<'_> {
    fn feed(&self, inlet: Inlet, work: &mut Work) -> Result<(), Failure> {
        match inlet {
            Inlet::Listed => self.each_piece(work, &|piece| self.listed(piece)),
            Inlet::File => self.each_piece(work, &|piece| self.file(piece)),
            Inlet::Groups { tells } => self.groups(work, tells),
            Inlet::Default { asks } => self.default(work, asks),
            Inlet::Stateful { refuses_timers } => self
                .checked(self.plan.stateful(self.root))?
                .feed(self, work, refuses_timers),
            Inlet::Fanout => self.fanout(work),
            Inlet::WithSideInput => self.with_side_input(work),
        }?;
        self.flush()
    }

    /// Calls a user's code on behalf of a node, so that a panic becomes that node's error.
    pub fn at(&self, node: usize, call: &mut dyn FnMut(&Context)) -> Result<(), Failure> {
        self.run
            .call(&self.run.context(node), &mut |_, context| call(context));
        if self.run.has_failed() {
            self.flush()
        } else {
            Ok(())
        }
    }

    /// Ends the job without a result, and without blaming the pipeline.
    pub fn refusal(&self, reason: &str) -> Failure {
        let message = refusals::spelled_out(&self.plan.error(self.root, reason.to_owned()));
        Failure::Program(Plan::pack_set_up_fault(&message))
    }

    /// Makes the steps pass on all that they hold. They can take more afterwards.
    fn flush(&self) -> Result<(), Failure> {
        self.checked(self.run.execute())
    }

    fn checked<T>(&self, result: Result<T, Error>) -> Result<T, Failure> {
        result.map_err(|error| self.plan.failure(&error))
    }

    /// Each piece gets accumulators of its own, so results do not depend on which share a bundle.
    fn each_piece(
        &self,
        work: &mut Work,
        read: &dyn Fn(&[u8]) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        work.input.for_each(&mut |group| {
            group
                .values
                .iter()
                .try_for_each(|piece| read(piece).and_then(|()| self.flush()))
        })
    }

    fn listed(&self, piece: &[u8]) -> Result<(), Failure> {
        let listed = self.checked(self.plan.listed(self.root))?;
        let elements = Arc::new(listed.decode(piece)?);
        self.at(self.root, &mut |context| context.deal(&elements))
    }

    fn file(&self, mut piece: &[u8]) -> Result<(), Failure> {
        let (path, range): (String, Option<(u64, u64)>) = Wire::read(&mut piece)?;
        let piece = Piece {
            path: path.into(),
            opened: None,
            range: range.map(|(start, end)| start..end),
        };
        self.at(self.root, &mut |context| {
            read_piece(&piece, context, &mut |lines| {
                context.send(Bundle::of(lines))
            });
        })
    }

    fn groups(&self, work: &mut Work, tells: bool) -> Result<(), Failure> {
        let combine = self.checked(self.plan.combine(self.root))?;
        let mut merged = combine.plan.accumulators.new_row();
        let (mut keys, mut stamps, mut has_fired) = (Vec::new(), Vec::new(), false);
        while work.input.next_chunk(&mut |group| {
            // A window's first pane has elements. But when the watermark passes both its end and its
            // lateness in one move, Flink fires it once more after it has forgotten it.
            if group.values.is_empty() && group.place.pane.index == 0 {
                return Ok(());
            }
            keys.push(group.key.to_vec());
            stamps.push(time::fired(
                &group.place,
                combine.windowing,
                combine.is_stream,
            ));
            self.at(self.root, &mut |_| merge(&combine, &group, &mut *merged))
        })? {
            has_fired |= !keys.is_empty();
            self.at(self.root, &mut |context| {
                let mut numbering = (combine.plan.keys)();
                let numbers = numbering.portable().numbers_of(combine.keys.read(&keys));
                if let Some(split) = split_key(&numbers, &keys) {
                    let key = numbering.describe(split).unwrap_or_default();
                    return context.fail(format!(
                        "keys that equal {key} have different bytes, so the runner has put them in \
                        different groups; give the key's type a coder that writes equal keys \
                        alike, with `mini_pipeline::coder!(type YourKey, with YourCoder)`"
                    ));
                }
                let results = numbering.join(&numbers, merged.extract_outputs());
                context.send(results.stamped(Stamps::each(&stamps)));
            })?;
            keys.clear();
            stamps.clear();
        }
        match tells && has_fired {
            true => work.outputs[0].push(Place::TIMELESS, &[], &[]),
            false => Ok(()),
        }
    }

    fn default(&self, work: &mut Work, asks: bool) -> Result<(), Failure> {
        let (combine, mut is_signalled) = (self.checked(self.plan.combine(self.root))?, false);
        work.input.for_each(&mut |_| {
            is_signalled = true;
            Ok(())
        })?;
        if !is_signalled || asks && !work.side_input(0)?.is_empty() {
            return Ok(());
        }
        self.at(self.root, &mut |context| {
            let mut fresh = combine.plan.accumulators.new_row();
            fresh.create();
            let stamps = Stamps::same(Stamp::closing(Window::GLOBAL, None));
            context.send(fresh.extract_outputs().stamped(stamps));
        })
    }

    fn fanout(&self, work: &mut Work) -> Result<(), Failure> {
        let combine = self.checked(self.plan.combine(self.root))?;
        work.input.for_each(&mut |group| {
            let mut bytes = Vec::new();
            self.at(self.root, &mut |_| {
                let mut merged = combine.plan.accumulators.new_row();
                merge(&combine, &group, &mut *merged);
                combine
                    .accumulators
                    .write(&merged.portable().take_all(), 0, &mut bytes);
            })?;
            let mut key = group.key;
            let _part = usize::read(&mut key)?;
            let place = Place {
                pane: Place::TIMELESS.pane,
                ..group.place
            };
            work.outputs[0].push(place, key, &bytes)
        })
    }

    fn with_side_input(&self, work: &mut Work) -> Result<(), Failure> {
        let inputs = &self.plan.node(self.root).inputs;
        let (main, view) = (inputs[0], inputs[1]);
        let main_coder = self.checked(self.plan.coder(main))?;
        let view_coder = self.checked(self.plan.coder(self.plan.feeding(Exit::Wait(view))))?;
        let (mut view_values, mut is_open) = (None, true);
        while is_open {
            let mut waiting = Vec::new();
            while is_open && waiting.len() < MOST_HELD {
                is_open = work.input.next_chunk(&mut |element| {
                    waiting.push(element.values[0].to_vec());
                    Ok(())
                })?;
            }
            if waiting.is_empty() {
                break;
            }
            let values = match &mut view_values {
                Some(values) => values,
                none => none.insert(work.side_input(0)?),
            };
            let mut values = unstamp(values)?;
            // A window's last pane replaces its earlier ones.
            values.sort_by_key(|(stamp, _)| stamp.pane);
            for (node, coder, elements) in [
                (view, &view_coder, values),
                (main, &main_coder, unstamp(&waiting)?),
            ] {
                let (stamps, bytes): (Vec<_>, Vec<_>) = elements.into_iter().unzip();
                self.at(node, &mut |context| {
                    context.send(coder.read(&bytes).stamped(Stamps::each(&stamps)))
                })?;
            }
            self.flush()?;
        }
        Ok(())
    }
}

/// The number of a key that has come with two encodings, if there is one.
fn split_key(numbers: &[usize], encoded: &[Vec<u8>]) -> Option<usize> {
    let mut first = HashMap::new();
    let mut keys = numbers.iter().copied().zip(encoded);
    let split = keys.find(|&(number, bytes)| *first.entry(number).or_insert(bytes) != bytes);
    split.map(|(number, _)| number)
}

/// Merges a group's accumulators into one, at the end of `merged`.
fn merge(combine: &Combine, group: &Record, merged: &mut dyn Accumulators) {
    let mut parts = merged.new_row();
    parts
        .portable()
        .extend(combine.accumulators.read(group.values));
    match parts.len() {
        0 => parts.create(),
        count => parts.merge(&Vec::from_iter(0..count), 0),
    }
    merged.take_from(&mut *parts, &[0]);
}

fn unstamp(elements: &[Vec<u8>]) -> Result<Vec<(Stamp, &[u8])>, Failure> {
    let elements = elements.iter().map(Vec::as_slice);
    elements
        .map(|mut bytes| Ok((time::read_stamp(&mut bytes)?, bytes)))
        .collect()
}
