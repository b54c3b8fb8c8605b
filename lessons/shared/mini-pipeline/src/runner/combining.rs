//! The step behind every aggregation. Each worker folds its own elements into a [`Table`] of
//! accumulators. When the input has ended, only those accumulators are brought together and merged.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use super::accumulators::Accumulators;
use super::keys::Keys;
use super::partials::Partials;
use super::sharding::{Scatter, Sharding};
use super::streaming::Streaming;
use super::table::Table;
use super::{Bundle, Context, Handle, Liberty, Stamp, Stamps, Step, lock};
use crate::time::{Shape, Windowing};
use crate::{Pane, Shuffle, Timestamp, Timing, Window};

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

/// Merged accumulators that are ready to give their outputs, each with its key and stamp.
pub(super) struct Results {
    pub partials: Partials,
    pub keys: Vec<usize>,
    /// Empty if there are no windows.
    pub stamps: Vec<Stamp>,
}

impl Results {
    pub fn new(plan: &CombinePlan, context: &Context) -> Self {
        Self {
            partials: Partials::new(&*plan.accumulators, context),
            keys: Vec::new(),
            stamps: Vec::new(),
        }
    }
}

pub(crate) struct Combining {
    pub(super) plan: Arc<CombinePlan>,
    pub(super) windowing: Windowing,
    /// One table for each worker, so that no worker waits for another.
    tables: Vec<Mutex<Option<Table>>>,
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
        let (plan, is_stream) = (Arc::new(plan), input.is_stream());
        #[cfg(feature = "portable")]
        let role = super::portable::Role::Combine(Arc::clone(&plan), windowing);
        let mut output = input.then(Box::new(move |workers| {
            let step = Self::new(Arc::clone(&plan), windowing, workers);
            match plan.scatter {
                Some(scatter) if windowing == Windowing::NONE => {
                    Arc::new(Sharding::new(step, scatter, workers))
                }
                _ if is_stream && windowing != Windowing::NONE => Arc::new(Streaming::new(step)),
                _ => Arc::new(step),
            }
        }));
        #[cfg(feature = "portable")]
        output.note_role(role);
        output.windowing = windowing.after_aggregation();
        output
    }

    fn new(plan: Arc<CombinePlan>, windowing: Windowing, workers: usize) -> Self {
        Self {
            plan,
            windowing,
            tables: (0..workers).map(|_| Mutex::default()).collect(),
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

    pub(super) fn gather(&self, context: &Context) -> Table {
        let tables = self.tables.iter().filter_map(|table| lock(table).take());
        let mut tables = Vec::from_iter(tables);
        let has_nothing_to_merge =
            tables.len() == 1 && !self.windowing.merges && !context.run.dice.schedule.is_seeded();
        if has_nothing_to_merge {
            return tables.remove(0);
        }
        Table::gather(tables, &self.plan, self.windowing.merges, context)
    }

    /// Gives what a fresh accumulator gives, if the combine has a default and needs it.
    pub(super) fn emit_default(&self, context: &Context) {
        let has_empty_windows =
            self.windowing.shape != Shape::Global || !self.has_fired.load(Relaxed);
        if !(self.plan.has_default && has_empty_windows) {
            return;
        }
        let mut fresh = Partials::new(&*self.plan.accumulators, context);
        let mut slots = vec![fresh.create()];
        let slot = fresh.merge(&mut slots, 0, context);
        let mut default = Results::new(&self.plan, context);
        default.partials.take_from(&mut fresh, &[slot]);
        default.keys.push(0);
        self.emit(default, &*(self.plan.keys)(), context);
    }

    pub(super) fn emit(&self, results: Results, keys: &dyn Keys, context: &Context) {
        self.has_fired.store(true, Relaxed);
        let numbers = results.keys;
        let stamps = match results.stamps.is_empty() {
            true => Stamps::same(Stamp::closing(Window::GLOBAL, None)),
            false => Stamps::each(&results.stamps),
        };
        let (outputs, stories) = results.partials.extract_outputs();
        if let Some(stories) = stories {
            let results = stories.into_iter().enumerate().map(|(index, story)| {
                let title = title(keys.describe(numbers[index]), stamps.at(index).window);
                (title, story.ending_in(outputs.describe(index)))
            });
            let shuffle = Shuffle::of(results.collect(), self.plan.sends_every_value);
            context.run.record(context.node, shuffle);
        }
        context.deal(&Arc::new(keys.join(&numbers, outputs).stamped(stamps)));
    }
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
        let windows = (self.windowing != Windowing::NONE).then(|| bundle.take_stamps().windows);
        let mut table = lock(own_table);
        let table = table.get_or_insert_with(|| Table::new(&self.plan, context));
        table.add(bundle, windows.as_ref(), context);
        self.size.store(table.partials.len(), Relaxed);
    }

    fn advance(&self, watermark: Timestamp, context: &Context) -> Timestamp {
        if watermark < Timestamp::END_OF_INPUT {
            return watermark;
        }
        let table = self.gather(context);
        let is_windowed = self.windowing != Windowing::NONE;
        let keys = match is_windowed {
            true => Vec::from_iter(table.groups.iter().map(|group| group.key)),
            false => Vec::from_iter(0..table.partials.len()),
        };
        if !keys.is_empty() || !(is_windowed || self.plan.has_default) {
            // In a batch, the watermark passes every window at once.
            let (index, timing) = (0, Timing::OnTime);
            let pane = Some(Pane { index, timing });
            let groups = table.groups.iter();
            let results = Results {
                partials: table.partials,
                keys,
                stamps: Vec::from_iter(groups.map(|it| Stamp::closing(it.window, pane))),
            };
            self.emit(results, &*table.keys, context);
        }
        self.emit_default(context);
        watermark
    }
}
