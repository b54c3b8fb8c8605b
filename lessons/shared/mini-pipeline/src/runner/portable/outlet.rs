//! The steps at the ends of a stage, which encode elements and hand them to the runner.

use std::collections::HashMap;
use std::hash::BuildHasher;
use std::sync::Mutex;

use foldhash::fast::RandomState;
use portable_runner::coders::Wire;
use portable_runner::{Failure, Output, Place};

use super::plan::{Combine, Exit, Plan};
use super::stage::MOST_HELD;
use super::stateful::Stateful;
use super::{ElementCoder, time};
use crate::runner::accumulators::Accumulators;
use crate::runner::keys::Keys;
use crate::runner::{Bundle, Context, Step, lock};
use crate::{Error, Timestamp, Window};

pub struct Outlet {
    encoder: Mutex<Encoder>,
    /// After a fault, the fault. After `close`, nothing.
    output: Mutex<Option<Result<Output, Failure>>>,
}

enum Encoder {
    Accumulators(Box<Lifted>),
    Keyed(Stateful),
    Stamped(ElementCoder),
    Bare(ElementCoder),
}

impl Outlet {
    pub fn new(plan: &Plan, exit: Exit, output: Output) -> Result<Self, Error> {
        let encoder = match exit {
            Exit::Combine(node) => {
                Encoder::Accumulators(Box::new(Lifted::new(plan.combine(node)?)))
            }
            Exit::State(node) => Encoder::Keyed(plan.stateful(node)?),
            Exit::Wait(_) => Encoder::Stamped(plan.coder(plan.feeding(exit))?),
            Exit::Driver(_) => Encoder::Bare(plan.coder(plan.feeding(exit))?),
        };
        Ok(Self {
            encoder: Mutex::new(encoder),
            output: Mutex::new(Some(Ok(output))),
        })
    }

    pub fn close(&self) -> Result<Output, Failure> {
        lock(&self.output).take().expect("it is closed once")
    }

    fn with_output(
        &self,
        context: &Context,
        send: impl FnOnce(&mut Encoder, &mut Output) -> Result<(), Failure>,
    ) {
        let mut slot = lock(&self.output);
        if let Some(Ok(output)) = &mut *slot
            && let Err(fault) = send(&mut lock(&self.encoder), output)
        {
            *slot = Some(Err(fault));
            context.fail("the runner has gone".to_owned());
        }
    }
}

impl Step for Outlet {
    fn process(&self, bundle: Bundle, context: &Context) {
        self.with_output(context, |encoder, output| match encoder {
            Encoder::Accumulators(lifted) => lifted.add(bundle, output),
            Encoder::Keyed(stateful) => stateful.send(bundle, output),
            Encoder::Stamped(coder) => (0..bundle.len()).try_for_each(|position| {
                let (stamp, mut bytes) = (bundle.stamps.at(position), Vec::new());
                time::write_stamp(stamp, &mut bytes);
                coder.write(&bundle, position, &mut bytes);
                output.push(time::place(stamp.timestamp, Window::GLOBAL), &[], &bytes)
            }),
            Encoder::Bare(coder) => (0..bundle.len()).try_for_each(|position| {
                output.push(Place::TIMELESS, &[], &coder.to_bytes(&bundle, position))
            }),
        });
    }

    fn advance(&self, watermark: Timestamp, context: &Context) -> Timestamp {
        self.with_output(context, |encoder, output| match encoder {
            Encoder::Accumulators(lifted) => lifted.flush(output),
            _ => Ok(()),
        });
        watermark
    }
}

/// The first half of a combine, lifted in front of the shuffle: a worker folds its elements into
/// an accumulator for each key and window, and sends only those.
struct Lifted {
    combine: Combine,
    /// A trigger that waits for several elements must see each, so each gets an accumulator of its own.
    is_counted: bool,
    keys: Box<dyn Keys>,
    row: Box<dyn Accumulators>,
    slots: HashMap<(usize, Window), usize, RandomState>,
    /// For each slot: its key's number, and its window.
    groups: Vec<(usize, Place)>,
    held: usize,
}

impl Lifted {
    fn new(combine: Combine) -> Self {
        Self {
            is_counted: combine.is_stream && time::waits_for_several(combine.windowing.trigger),
            keys: (combine.plan.keys)(),
            row: combine.plan.accumulators.new_row(),
            slots: HashMap::default(),
            groups: Vec::new(),
            held: 0,
            combine,
        }
    }

    fn add(&mut self, mut bundle: Bundle, output: &mut Output) -> Result<(), Failure> {
        let stamps = bundle.take_stamps();
        let (mut slots, values) = self.keys.split(bundle);
        for (position, slot) in slots.iter_mut().enumerate() {
            let (key, window, next) = (*slot, stamps.windows.at(position), self.groups.len());
            *slot = if self.is_counted {
                next
            } else {
                *self.slots.entry((key, window)).or_insert(next)
            };
            if *slot == next {
                self.groups
                    .push((key, time::place(window.last_moment(), window)));
                self.row.create();
            }
        }
        self.row.add_inputs(&slots, values);
        self.held += slots.len();
        if self.held >= MOST_HELD {
            self.flush(output)
        } else {
            Ok(())
        }
    }

    fn flush(&mut self, output: &mut Output) -> Result<(), Failure> {
        let keys = std::mem::replace(&mut self.keys, (self.combine.plan.keys)())
            .portable()
            .take_all();
        let accumulators = self.row.portable().take_all();
        self.slots.clear();
        self.held = 0;
        let random = std::hash::RandomState::new().hash_one(()) as usize;
        for (slot, (key, place)) in self.groups.drain(..).enumerate() {
            let part = self.combine.fanout().map(|fanout| random % fanout);
            let mut key_bytes = part.map_or(Vec::new(), |part| part.to_bytes());
            self.combine.keys.write(&keys, key, &mut key_bytes);
            output.push(
                place,
                &key_bytes,
                &self.combine.accumulators.to_bytes(&accumulators, slot),
            )?;
        }
        Ok(())
    }
}
