//! The step behind a stateful `ParDo`. It keeps a [`Cell`] for each key in each window, and lends
//! cells to one bundle at a time. An attempt that will fail gets copies.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use super::bundle::BUNDLE_SIZE;
use super::instances::{Instances, MakeInstance};
use super::keys::Keys;
use super::timers::Timers as Queue;
use super::{Bundle, Context, Handle, Stamp, Stamps, Step, lock};
use crate::time::Windowing;
use crate::{Timers, Timestamp, Window};

/// How often the timers of one key and window may fire in one move of the watermark.
pub(super) const MOST_FIRINGS: usize = 10_000;

/// The state and the timers of one key in one window.
#[derive(Clone, Default)]
pub(crate) struct Cell {
    /// A bundle of one element, or `None` while the state has its default value.
    pub state: Option<Bundle>,
    pub timers: Timers,
}

impl Cell {
    /// Fails the run if a timer could never fire.
    pub fn check_timers(&self, windowing: Windowing, window: Window, context: &Context) {
        let expiry = windowing.expiry(window);
        if let Some((name, at)) = self.timers.any_from(expiry) {
            context.fail(format!(
                "the timer {name:?} is set for {at:?}, but its window {window:?} expires at \
                {expiry:?} and takes its timers with it; set it earlier, or keep this state in \
                the global window"
            ));
        }
    }
}

/// What a stateful `ParDo` does, fixed when it is applied.
pub(crate) struct StatefulPlan {
    pub make: MakeInstance,
    /// These split the elements, and join keys to the names of timers.
    pub keys: fn() -> Box<dyn Keys>,
    #[cfg(feature = "portable")]
    pub state_coder: super::portable::FindCoder,
}

impl Handle {
    pub fn with_state(&self, plan: StatefulPlan) -> Self {
        let windowing = self.windowing;
        if windowing.merges {
            return self.refuse(
                "sessions merge, and the runner cannot merge their state; use the global window \
                with a timer, or fixed windows",
            );
        }
        let plan = Arc::new(plan);
        #[cfg(feature = "portable")]
        let role = super::portable::Role::Stateful(Arc::clone(&plan), windowing);
        let output = self.then(Box::new(move |workers| {
            Arc::new(Stateful {
                arrived: Mutex::default(),
                store: Mutex::new(Store {
                    instances: Instances::new(Arc::clone(&plan.make), workers),
                    new_keys: plan.keys,
                    keys: (plan.keys)(),
                    windowing,
                    watermark: Timestamp::MIN,
                    cells: BTreeMap::new(),
                    due: Queue::new(),
                    expiring: Queue::new(),
                }),
            })
        }));
        #[cfg(feature = "portable")]
        output.note_role(role);
        output
    }
}

struct Stateful {
    /// Each element must go to the worker that has its key, so this step starts with a shuffle.
    arrived: Mutex<Option<Bundle>>,
    store: Mutex<Store>,
}

impl Step for Stateful {
    fn process(&self, bundle: Bundle, _context: &Context) {
        match &mut *lock(&self.arrived) {
            Some(arrived) => arrived.append(bundle),
            none => *none = Some(bundle),
        }
    }

    fn advance(&self, watermark: Timestamp, context: &Context) -> Timestamp {
        let store = &mut *lock(&self.store);
        if let Some(arrived) = lock(&self.arrived).take() {
            context.run.note_sent_to_state(arrived.len());
            store.process(arrived, context);
        }
        store.watermark = watermark;
        store.fire_timers(context);
        store.drop_expired();
        if watermark == Timestamp::END_OF_INPUT {
            store.instances.retire_all(context);
        }
        // The timers that remain are all for this time or later, so none holds the watermark back.
        watermark
    }
}

/// A key's number and a window.
type CellId = (usize, Window);

/// Elements or timers, and whose each of them is.
struct Work {
    bundle: Bundle,
    ids: Vec<CellId>,
    are_timers: bool,
}

struct Store {
    instances: Instances,
    new_keys: fn() -> Box<dyn Keys>,
    keys: Box<dyn Keys>,
    windowing: Windowing,
    watermark: Timestamp,
    cells: BTreeMap<CellId, Cell>,
    /// Each cell that has timers, at the time of its earliest.
    due: Queue<CellId>,
    expiring: Queue<CellId>,
}

impl Store {
    fn process(&mut self, arrived: Bundle, context: &Context) {
        let window = |position| arrived.stamps.windows.at(position);
        let is_open = |&at: &usize| !self.windowing.has_expired(window(at), self.watermark);
        let (kept, dropped): (Vec<_>, Vec<_>) = (0..arrived.len()).partition(is_open);
        context.run.note(&mut |timeline| {
            timeline.add_dropped(&mut dropped.iter().map(|&at| arrived.stamps.timestamps.at(at)));
        });
        let bundle = arrived.pick(&kept);
        let (keys, _) = self.keys.split(bundle.clone());
        let ids = (0..keys.len()).map(|at| (keys[at], bundle.stamps.windows.at(at)));
        let (ids, are_timers) = (ids.collect(), false);
        let work = Work {
            bundle,
            ids,
            are_timers,
        };
        self.share_out(&work, context);
    }

    /// Each round fires one timer of each cell, since that may set or clear the cell's others.
    fn fire_timers(&mut self, context: &Context) {
        for round in 0.. {
            let (mut ids, mut names, mut stamps) = (Vec::new(), Vec::new(), Vec::new());
            while let Some(id) = self.due.pop_due(Timestamp(self.watermark.0 - 1)) {
                let timers = &mut self.cells.get_mut(&id).expect("it has a timer").timers;
                let (timestamp, name) = timers.take_earliest().expect("it has a timer");
                ids.push(id);
                names.push(name);
                stamps.push(Stamp {
                    timestamp,
                    window: id.1,
                    pane: None,
                });
            }
            if ids.is_empty() || context.run.has_failed() {
                return;
            }
            if round == MOST_FIRINGS {
                return context.fail(format!(
                    "the timer {:?} keeps being set again, and one key's timers have fired 10,000 \
                    times in one move of the watermark; when the input ends every timer is due, \
                    so `on_timer` must stop setting it at some point",
                    names[0]
                ));
            }
            let keys = Vec::from_iter(ids.iter().map(|id| id.0));
            let bundle = self.keys.join(&keys, Bundle::of(names));
            let work = Work {
                bundle: bundle.stamped(Stamps::each(&stamps)),
                ids,
                are_timers: true,
            };
            self.share_out(&work, context);
        }
    }

    /// An even schedule leaves each key with one worker. A seeded one moves keys between bundles.
    fn share_out(&mut self, work: &Work, context: &Context) {
        let dice = &context.run.bundle_dice;
        let mut order = Vec::from_iter(0..work.ids.len());
        dice.maybe_reorder(&mut order);
        let workers = dice.schedule.workers();
        let mut shares = vec![Vec::new(); workers];
        let first = dice.schedule.is_seeded().then(|| dice.up_to(workers - 1));
        for position in order {
            shares[(first.unwrap_or(0) + work.ids[position].0) % workers].push(position);
        }
        for (worker, share) in shares.iter().enumerate() {
            for piece in dice.pieces(share.len()).filter(|piece| !piece.is_empty()) {
                for positions in share[piece].chunks(BUNDLE_SIZE) {
                    self.run_bundle(work, positions, &Context { worker, ..*context });
                }
            }
        }
    }

    fn run_bundle(&mut self, work: &Work, positions: &[usize], context: &Context) {
        let mut ids = Vec::from_iter(positions.iter().map(|&at| work.ids[at]));
        ids.sort_unstable();
        ids.dedup();
        let mut cells = Vec::from_iter(ids.iter().map(|&id| self.take(id)));
        let cell_at = |&at: &usize| ids.partition_point(|&id| id < work.ids[at]);
        let cell_of = Vec::from_iter(positions.iter().map(cell_at));
        let label = if work.are_timers { " (timers)" } else { "" };
        let bundle = work.bundle.pick(positions);
        (self.instances).run(
            bundle,
            label,
            context,
            &mut |instance, bundle, picked, context| {
                let mut copies = context.will_fail.then(|| cells.clone());
                let cells = copies.as_mut().unwrap_or(&mut cells);
                let cell_of = Vec::from_iter(picked.iter().map(|&at| cell_of[at]));
                match work.are_timers {
                    true => instance.fire(bundle, cells, &cell_of, context),
                    false => instance.process(bundle, cells, &cell_of, context),
                }
            },
        );
        for (id, cell) in ids.into_iter().zip(cells) {
            cell.check_timers(self.windowing, id.1, context);
            self.put(id, cell);
        }
    }

    fn take(&mut self, id: CellId) -> Cell {
        let cell = self.cells.remove(&id).unwrap_or_default();
        self.expiring.cancel(self.windowing.expiry(id.1), id);
        if let Some(at) = cell.timers.earliest() {
            self.due.cancel(at, id);
        }
        cell
    }

    fn put(&mut self, id: CellId, cell: Cell) {
        match cell.timers.earliest() {
            Some(at) => self.due.set(at, id),
            None if cell.state.is_none() => return,
            None => {}
        }
        self.expiring.set(self.windowing.expiry(id.1), id);
        self.cells.insert(id, cell);
    }

    /// Drops the cells of expired windows, and the keys without a cell once they are the majority.
    fn drop_expired(&mut self) {
        while let Some(id) = self.expiring.pop_due(self.watermark) {
            self.take(id);
        }
        if self.keys.len() > 2 * self.cells.len() + 8 {
            let old_keys = std::mem::replace(&mut self.keys, (self.new_keys)());
            (self.due, self.expiring) = (Queue::new(), Queue::new());
            for ((key, window), cell) in std::mem::take(&mut self.cells) {
                let key = self.keys.absorb(&*old_keys, &[key])[0];
                self.put((key, window), cell);
            }
        }
    }
}
