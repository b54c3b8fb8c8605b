use std::sync::{Arc, Mutex};

use super::accumulators::Accumulators;
use super::keys::Keys;
use super::partials::Partials;
use super::{Bundle, Context, Handle, Liberty, Step, lock};
use crate::Shuffle;

/// What a combine does, fixed when it is applied.
pub(crate) struct CombinePlan {
    pub keys: fn() -> Box<dyn Keys>,
    pub accumulators: Box<dyn Accumulators>,
    /// Whether an empty input still gives an output.
    pub has_default: bool,
    pub fanout: usize,
    /// Whether the accumulators are only lists of the values, as when grouping.
    pub sends_every_value: bool,
}

impl CombinePlan {
    pub fn new(keys: fn() -> Box<dyn Keys>, accumulators: Box<dyn Accumulators>) -> Self {
        Self {
            keys,
            accumulators,
            has_default: false,
            fanout: 0,
            sends_every_value: false,
        }
    }
}

/// The step behind every aggregation. Each worker folds its own elements into one accumulator for
/// each key. Only those accumulators are brought together, to be merged.
pub(crate) struct Combining {
    plan: Arc<CombinePlan>,
    /// One table for each worker, so that no worker waits for another.
    tables: Vec<Mutex<Option<Table>>>,
}

/// The key with number `n` has its accumulator in slot `n`.
struct Table {
    keys: Box<dyn Keys>,
    partials: Partials,
}

impl Combining {
    pub fn after(input: &Handle, plan: CombinePlan) -> Handle {
        let plan = Arc::new(plan);
        input.then(Box::new(move |workers| {
            Arc::new(Self {
                plan: Arc::clone(&plan),
                tables: (0..workers).map(|_| Mutex::default()).collect(),
            })
        }))
    }

    fn new_table(&self, context: &Context) -> Table {
        Table {
            keys: (self.plan.keys)(),
            partials: Partials::new(&*self.plan.accumulators, context),
        }
    }

    /// The shuffle: takes every worker's table and merges them into one.
    fn gather(&self, context: &Context) -> Table {
        let mut gathered = self.new_table(context);
        let mut arrived = Partials::new(&*self.plan.accumulators, context);
        // For each accumulator that arrives: its key's number, and its slot in `arrived`.
        let mut arrivals: Vec<(usize, usize)> = Vec::new();
        for mut table in self.tables.iter().filter_map(|table| lock(table).take()) {
            let slots = Vec::from_iter(0..table.partials.len());
            let numbers = gathered.keys.absorb(table.keys);
            arrivals.extend(slots.iter().map(|s| (numbers[*s], arrived.len() + s)));
            arrived.take_from(&mut table.partials, &slots);
        }
        arrivals.sort_unstable();

        let mut slots = Vec::new();
        let mut merged = Vec::new();
        for same_key in arrivals.chunk_by(|a, b| a.0 == b.0) {
            slots.clear();
            slots.extend(same_key.iter().map(|(_, slot)| slot));
            merged.push(arrived.merge(&mut slots, self.plan.fanout, context));
        }
        gathered.partials.take_from(&mut arrived, &merged);
        gathered
    }
}

impl Step for Combining {
    fn process(&self, bundle: Bundle, context: &Context) {
        let own_table = &self.tables[context.worker];
        if context.run.dice.takes(Liberty::AddAfterMerge) {
            let so_far = self.gather(context);
            *lock(own_table) = Some(so_far);
        }
        let mut table = lock(own_table);
        let Table { keys, partials } = table.get_or_insert_with(|| self.new_table(context));
        let (slots, values) = keys.split(bundle);
        let slots_needed = slots.iter().max().map_or(0, |last| last + 1);
        while partials.len() < slots_needed {
            partials.create();
        }
        partials.add_inputs(&slots, values, context.worker);
    }

    fn finish(&self, context: &Context) {
        let Table { keys, mut partials } = self.gather(context);
        if self.plan.has_default && partials.len() == 0 {
            let mut fresh = Partials::new(&*self.plan.accumulators, context);
            let mut slots = vec![fresh.create()];
            let slot = fresh.merge(&mut slots, 0, context);
            partials.take_from(&mut fresh, &[slot]);
        }
        let numbers = Vec::from_iter(0..partials.len());
        let (outputs, stories) = partials.extract_outputs();
        if let Some(stories) = stories {
            let results = stories.into_iter().enumerate().map(|(number, story)| {
                (
                    keys.describe(number),
                    story.ending_in(outputs.describe(number)),
                )
            });
            context.run.record(
                context.node,
                Shuffle::of(results.collect(), self.plan.sends_every_value),
            );
        }
        context.deal(&keys.join(&numbers, outputs));
    }
}
