//! One worker's accumulators, and the shuffle that brings all the workers' together.

use super::keys::Keys;
use super::partials::Partials;
use super::slots::Slots;
use super::split::in_order_of;
use super::{Bundle, Column, CombinePlan, Context};
use crate::Window;

/// One worker's accumulators: one for each key, or under windows for each key and window.
pub(crate) struct Table {
    pub keys: Box<dyn Keys>,
    pub partials: Partials,
    /// What each slot is for. Without windows this is empty, and key number `n` has slot `n`.
    pub groups: Vec<Group>,
    /// How many elements each group has. Only a stream's triggers ask, so a batch leaves it at 0.
    pub sizes: Vec<usize>,
    slots: Slots,
}

/// One key in one window.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Group {
    pub key: usize,
    pub window: Window,
}

impl Table {
    pub fn new(plan: &CombinePlan, context: &Context) -> Self {
        Self {
            keys: (plan.keys)(),
            partials: Partials::new(&*plan.accumulators, context),
            groups: Vec::new(),
            sizes: Vec::new(),
            slots: Slots::default(),
        }
    }

    /// Adds each element to the accumulator of its key, and of its window if `windows` are given.
    pub fn add(&mut self, bundle: Bundle, windows: Option<&Column<Window>>, context: &Context) {
        if bundle.len() == 0 {
            return;
        }
        let (mut slots, values) = self.keys.split(bundle);
        let mut slots_needed = self.keys.len();
        if let Some(windows) = windows {
            self.slots.find(&mut slots, windows, &mut self.groups);
            slots_needed = self.groups.len();
            self.sizes.resize(slots_needed, 0);
            if context.run.node(context.node).is_stream {
                slots.iter().for_each(|&slot| self.sizes[slot] += 1);
            }
        }
        while self.partials.len() < slots_needed {
            self.partials.create();
        }
        self.partials.add_inputs(&slots, values, context.worker);
    }

    /// The shuffle: brings the tables together, and merges the accumulators that belong together.
    pub fn gather(
        tables: Vec<Table>,
        plan: &CombinePlan,
        merge_windows: bool,
        context: &Context,
    ) -> Self {
        let mut gathered = Self::new(plan, context);
        let mut arrived = Partials::new(&*plan.accumulators, context);
        // The key's number for each slot of `arrived`, and under windows its window and size.
        let (mut keys, mut windows, mut sizes) = (Vec::new(), Vec::new(), Vec::new());
        for mut table in tables {
            let slots = Vec::from_iter(0..table.partials.len());
            let key_of = |&slot: &usize| table.groups.get(slot).map_or(slot, |group| group.key);
            let numbers = Vec::from_iter(slots.iter().map(key_of));
            keys.extend(gathered.keys.absorb(&*table.keys, &numbers));
            windows.extend(table.groups.iter().map(|group| group.window));
            sizes.append(&mut table.sizes);
            arrived.take_from(&mut table.partials, &slots);
        }

        let (mut merged, mut together) = (Vec::new(), Vec::new());
        for slots in in_order_of(&keys).chunk_by_mut(|&a, &b| keys[a] == keys[b]) {
            let key = keys[slots[0]];
            if !windows.is_empty() {
                slots.sort_by_key(|&slot| windows[slot]);
            }
            let mut slots = slots.iter().copied().peekable();
            while let Some(first) = slots.next() {
                together.clear();
                together.push(first);
                if let Some(mut window) = windows.get(first).copied() {
                    while let Some(slot) = slots.next_if(|&slot| {
                        windows[slot] == window || merge_windows && windows[slot].start < window.end
                    }) {
                        window.end = window.end.max(windows[slot].end);
                        together.push(slot);
                    }
                    gathered.groups.push(Group { key, window });
                    let size = together.iter().map(|&slot| sizes[slot]).sum();
                    gathered.sizes.push(size);
                } else {
                    together.extend(&mut slots);
                }
                merged.push(arrived.merge(&mut together, plan.fanout, context));
            }
        }
        gathered.partials.take_from(&mut arrived, &merged);
        gathered
    }
}
