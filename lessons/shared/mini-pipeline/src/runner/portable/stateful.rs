//! In a worker: runs a stateful `ParDo` on state and timers that the runner keeps.
//!
//! A whole [`Cell`] is one value of the runner's state. The runner has one timer for it, which is
//! set for the earliest of the cell's own.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::slice;
use std::sync::Arc;

use portable_runner::coders::Wire;
use portable_runner::{END_OF_GLOBAL_WINDOW, Failure, Keyed, Output, Owner, Work};

use super::stage::Feeder;
use super::{ElementCoder, refusals, time};
use crate::runner::keyed_state::MOST_FIRINGS;
use crate::runner::{Bundle, Cell, Instance, Stamp, Stamps, StatefulPlan};
use crate::time::Windowing;
use crate::{Timers, Timestamp};

/// A stateful `ParDo`, and the coders of what it sends and keeps.
pub struct Stateful {
    pub plan: Arc<StatefulPlan>,
    pub windowing: Windowing,
    pub elements: ElementCoder,
    pub keys: ElementCoder,
    pub states: ElementCoder,
}

impl Stateful {
    /// Hands each element to the runner under its key, with its stamp in front.
    pub fn send(&self, bundle: Bundle, output: &mut Output) -> Result<(), Failure> {
        let mut numbering = (self.plan.keys)();
        let (numbers, _) = numbering.split(bundle.clone());
        let keys = numbering.portable().take_all();
        for (position, number) in numbers.into_iter().enumerate() {
            let (stamp, mut bytes) = (bundle.stamps.at(position), Vec::new());
            time::write_stamp(stamp, &mut bytes);
            self.elements.write(&bundle, position, &mut bytes);
            let place = time::place(stamp.timestamp, stamp.window);
            output.push(place, &self.keys.to_bytes(&keys, number), &bytes)?;
        }
        Ok(())
    }

    /// Takes one of the runner's bundles: first its elements, and then its timers.
    pub fn feed(
        &self,
        feeder: &Feeder,
        work: &mut Work,
        refuses_timers: bool,
    ) -> Result<(), Failure> {
        let mut instance = None;
        feeder.at(feeder.root, &mut |_| {
            instance.insert((self.plan.make)()).setup()
        })?;
        let mut session = Session {
            stateful: self,
            feeder,
            keyed: work.keyed.as_mut().expect("its input is pairs"),
            instance: instance.expect("it was made"),
            cells: HashMap::new(),
        };
        work.input.for_each(&mut |record| {
            let (key, window) = (record.key.to_vec(), record.place.window);
            session.process(Owner { key, window }, record.values[0])
        })?;
        for (owner, at) in session.keyed.fired()? {
            session.fire(owner, at)?;
        }
        let has_timers = |(cell, _): &(Cell, _)| cell.timers.earliest().is_some();
        if refuses_timers && session.cells.values().any(has_timers) {
            return Err(feeder.refusal(refusals::TIMERS));
        }
        session.save()?;
        feeder.at(feeder.root, &mut |_| session.instance.teardown())
    }
}

/// The work on one bundle. A cell is read when it is first needed, and written at the end.
struct Session<'a> {
    stateful: &'a Stateful,
    feeder: &'a Feeder<'a>,
    keyed: &'a mut Keyed,
    instance: Box<dyn Instance>,
    /// Beside each cell, how often its timers have fired since its last element.
    cells: HashMap<Owner, (Cell, usize)>,
}

type Encoded = (Vec<(String, Timestamp)>, Option<Vec<u8>>, usize);

impl Session<'_> {
    fn process(&mut self, owner: Owner, mut bytes: &[u8]) -> Result<(), Failure> {
        let stamp = time::read_stamp(&mut bytes)?;
        self.load(&owner)?;
        let (cell, firings) = self.cells.get_mut(&owner).expect("it was loaded");
        *firings = 0;
        self.feeder.at(self.feeder.root, &mut |context| {
            let element = self.stateful.elements.read(&[bytes]);
            let element = element.stamped(Stamps::same(stamp));
            (self.instance).process(element, slice::from_mut(cell), &[0], context);
            cell.check_timers(self.stateful.windowing, stamp.window, context);
        })
    }

    fn fire(&mut self, owner: Owner, until: i64) -> Result<(), Failure> {
        self.load(&owner)?;
        let (cell, firings) = self.cells.get_mut(&owner).expect("it was loaded");
        let (window, pane) = (time::window_of(owner.window), None);
        let is_due = |at: Timestamp| at.millis().min(END_OF_GLOBAL_WINDOW) <= until;
        while cell.timers.earliest().is_some_and(is_due) {
            let (timestamp, name) = cell.timers.take_earliest().expect("one is due");
            *firings += 1;
            self.feeder.at(self.feeder.root, &mut |context| {
                if *firings > MOST_FIRINGS {
                    return context.fail(format!(
                        "the timer {name:?} keeps being set again, and one key's timers have fired \
                        10,000 times with no element in between; when the input ends every timer \
                        is due, so `on_timer` must stop setting it at some point"
                    ));
                }
                let mut numbering = (self.stateful.plan.keys)();
                let key = self.stateful.keys.read(&[&owner.key]);
                let key = numbering.portable().numbers_of(key);
                let stamp = Stamp {
                    timestamp,
                    window,
                    pane,
                };
                let timer = numbering.join(&key, Bundle::of(vec![name.clone()]));
                let timer = timer.stamped(Stamps::same(stamp));
                (self.instance).fire(timer, slice::from_mut(cell), &[0], context);
                cell.check_timers(self.stateful.windowing, window, context);
            })?;
        }
        Ok(())
    }

    fn load(&mut self, owner: &Owner) -> Result<(), Failure> {
        let Entry::Vacant(entry) = self.cells.entry(owner.clone()) else {
            return Ok(());
        };
        let (cell, firings) = entry.insert(Default::default());
        let Some(bytes) = self.keyed.read(owner)? else {
            return Ok(());
        };
        let (timers, state, so_far) = Encoded::read(&mut &bytes[..])?;
        *firings = so_far;
        cell.timers = Timers(timers.into_iter().collect());
        self.feeder.at(self.feeder.root, &mut |_| {
            cell.state = state.as_ref().map(|it| self.stateful.states.read(&[it]));
        })
    }

    fn save(&mut self) -> Result<(), Failure> {
        for (owner, (Cell { state, timers }, firings)) in self.cells.drain() {
            if let Some(at) = timers.earliest() {
                self.keyed.set_timer(&owner, at.millis())?;
            }
            let state = state.map(|it| self.stateful.states.to_bytes(&it, 0));
            let is_clear = state.is_none() && timers.0.is_empty();
            let encoded: Encoded = (timers.0.into_iter().collect(), state, firings);
            let bytes = (!is_clear).then(|| encoded.to_bytes());
            self.keyed.write(&owner, bytes.as_deref())?;
        }
        Ok(())
    }
}
