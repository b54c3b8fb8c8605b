use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use super::accumulators::Accumulators;
use super::keys::Keys;
use super::partials::Partials;
use super::sharding::{Scatter, Sharding};
use super::table::Table;
use super::{Bundle, Context, Handle, Liberty, Stamp, Stamps, Step, lock};
use crate::time::{Shape, Windowing};
use crate::{Pane, Shuffle, Timestamp, Window};

/// What a combine does, fixed when it is applied.
pub(crate) struct CombinePlan {
    pub keys: fn() -> Box<dyn Keys>,
    /// How to shard the keys, if there are any.
    pub scatter: Option<Scatter>,
    pub accumulators: Box<dyn Accumulators>,
    /// Whether an empty input still gives an output.
    pub has_default: bool,
    /// A view can have a default under windows: it is only used when a window is asked for.
    pub is_view: bool,
    pub fanout: usize,
    /// Whether the accumulators are only lists of the values, as when grouping.
    pub sends_every_value: bool,
}

impl CombinePlan {
    pub fn new(keys: fn() -> Box<dyn Keys>, accumulators: Box<dyn Accumulators>) -> Self {
        Self {
            keys,
            scatter: None,
            accumulators,
            has_default: false,
            is_view: false,
            fanout: 0,
            sends_every_value: false,
        }
    }
}

/// The step behind every aggregation. Each worker folds its own elements into a [`Table`] of
/// accumulators. Only those accumulators are brought together, to be merged.
pub(crate) struct Combining {
    plan: Arc<CombinePlan>,
    windowing: Windowing,
    /// One table for each worker, so that no worker waits for another.
    tables: Vec<Mutex<Option<Table>>>,
    watermark: Mutex<Timestamp>,
    has_fired: AtomicBool,
    /// How many accumulators the last table to be used had.
    size: AtomicUsize,
}

impl Combining {
    pub fn after(input: &Handle, plan: CombinePlan) -> Handle {
        let windowing = input.windowing;
        if plan.has_default && !plan.is_view && windowing.shape != Shape::Global {
            return input.refuse(
                "there are endless empty windows, and they cannot each have a default; add \
                `without_defaults()`, or `as_singleton_view()` to use the result as a side input",
            );
        }
        let plan = Arc::new(plan);
        let mut output = input.then(Box::new(move |workers| {
            let step = Self::new(Arc::clone(&plan), windowing, workers);
            match plan.scatter {
                Some(scatter) if windowing == Windowing::NONE => {
                    Arc::new(Sharding::new(step, scatter, workers))
                }
                _ => Arc::new(step),
            }
        }));
        output.windowing = windowing.after_aggregation();
        output
    }

    fn new(plan: Arc<CombinePlan>, windowing: Windowing, workers: usize) -> Self {
        Self {
            plan,
            windowing,
            tables: (0..workers).map(|_| Mutex::default()).collect(),
            watermark: Mutex::new(Timestamp::MIN),
            has_fired: AtomicBool::new(false),
            size: AtomicUsize::new(0),
        }
    }

    pub fn with_workers(&self, workers: usize) -> Self {
        Self::new(Arc::clone(&self.plan), self.windowing, workers)
    }

    pub fn size(&self) -> usize {
        self.size.load(Relaxed)
    }

    pub fn distinct_keys(&self, bundle: Bundle) -> usize {
        let mut keys = (self.plan.keys)();
        keys.split(bundle);
        keys.len()
    }

    fn gather(&self, context: &Context) -> Table {
        let tables = self.tables.iter().filter_map(|table| lock(table).take());
        let mut tables = Vec::from_iter(tables);
        let has_nothing_to_merge =
            tables.len() == 1 && !self.windowing.merges && !context.run.dice.schedule.is_seeded();
        if has_nothing_to_merge {
            return tables.remove(0);
        }
        Table::gather(tables, &self.plan, self.windowing.merges, context)
    }

    /// Emits the panes that are due, and keeps the windows that may still get elements.
    fn fire_panes(&self, before: Timestamp, now: Timestamp, context: &Context) {
        let mut table = self.gather(context);
        let (mut due, mut keys, mut stamps, mut open) = (vec![], vec![], vec![], vec![]);
        for (slot, group) in table.groups.iter_mut().enumerate() {
            let (window, waiting, index) = (group.window, group.waiting, group.panes_fired);
            if let Some(timing) = self
                .windowing
                .pane_due(window, waiting, index == 0, before, now)
            {
                (group.panes_fired, group.waiting) = (index + 1, 0);
                due.push(slot);
                keys.push(group.key);
                stamps.push(Stamp::closing(group.window, Some(Pane { index, timing })));
            }
            if !self.windowing.has_expired(group.window, now) {
                open.push(slot);
            }
        }
        if self.windowing.accumulates {
            due = due.iter().map(|&slot| table.partials.copy(slot)).collect();
        }
        // Taking an accumulator leaves a fresh one behind, which is what discarding means.
        let mut panes = Partials::new(&*self.plan.accumulators, context);
        panes.take_from(&mut table.partials, &due);
        if !due.is_empty() {
            self.emit(panes, &*table.keys, &keys, Stamps::Each(stamps), context);
        }
        table.retain(&open, &self.plan, context);
        *lock(&self.tables[0]) = Some(table);
    }

    fn emit_default(&self, context: &Context) {
        let mut fresh = Partials::new(&*self.plan.accumulators, context);
        let mut slots = vec![fresh.create()];
        let slot = fresh.merge(&mut slots, 0, context);
        let mut default = Partials::new(&*self.plan.accumulators, context);
        default.take_from(&mut fresh, &[slot]);
        self.emit(default, &*(self.plan.keys)(), &[0], unwindowed(), context);
    }

    fn emit(
        &self,
        results: Partials,
        keys: &dyn Keys,
        numbers: &[usize],
        stamps: Stamps,
        context: &Context,
    ) {
        self.has_fired.store(true, Relaxed);
        let (outputs, stories) = results.extract_outputs();
        if let Some(stories) = stories {
            let results = stories.into_iter().enumerate().map(|(index, story)| {
                let title = title(keys.describe(numbers[index]), stamps.at(index).window);
                (title, story.ending_in(outputs.describe(index)))
            });
            let shuffle = Shuffle::of(results.collect(), self.plan.sends_every_value);
            context.run.record(context.node, shuffle);
        }
        context.deal(&Arc::new(keys.join(numbers, outputs).stamped(stamps)));
    }
}

fn unwindowed() -> Stamps {
    Stamps::Same(Stamp::closing(Window::GLOBAL, None))
}

fn title(key: Option<String>, window: Window) -> Option<String> {
    let key = key.map(|key| format!("key {key}"));
    let window = (window != Window::GLOBAL).then(|| format!("window {window:?}"));
    key.into_iter()
        .chain(window)
        .reduce(|key, window| format!("{key}, {window}"))
}

impl Step for Combining {
    fn process(&self, mut bundle: Bundle, context: &Context) {
        let own_table = &self.tables[context.worker];
        if context.run.dice.takes(Liberty::AddAfterMerge) {
            let so_far = self.gather(context);
            *lock(own_table) = Some(so_far);
        }
        let stamps = (self.windowing != Windowing::NONE).then(|| {
            let watermark = *lock(&self.watermark);
            let is_welcome = |&at: &usize| {
                !self
                    .windowing
                    .has_expired(bundle.stamps.at(at).window, watermark)
            };
            let welcome = Vec::from_iter((0..bundle.len()).filter(is_welcome));
            if welcome.len() < bundle.len() {
                bundle = bundle.pick(&welcome);
            }
            bundle.take_stamps()
        });
        let mut table = lock(own_table);
        let table = table.get_or_insert_with(|| Table::new(&self.plan, context));
        table.add(bundle, stamps.as_ref(), context.worker);
        self.size.store(table.partials.len(), Relaxed);
    }

    fn advance(&self, watermark: Timestamp, context: &Context) -> Timestamp {
        let before = std::mem::replace(&mut *lock(&self.watermark), watermark);
        let input_has_ended = watermark == Timestamp::END_OF_INPUT;
        if self.windowing != Windowing::NONE {
            self.fire_panes(before, watermark, context);
        } else if input_has_ended {
            let Table { keys, partials, .. } = self.gather(context);
            let numbers = Vec::from_iter(0..partials.len());
            if !(numbers.is_empty() && self.plan.has_default) {
                self.emit(partials, &*keys, &numbers, unwindowed(), context);
            }
        }
        let has_empty_windows =
            self.windowing.shape != Shape::Global || !self.has_fired.load(Relaxed);
        if input_has_ended && self.plan.has_default && has_empty_windows {
            self.emit_default(context);
        }
        watermark
    }
}
