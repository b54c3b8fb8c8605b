use std::collections::HashMap;

use foldhash::fast::RandomState;

use super::keys::Keys;
use super::partials::Partials;
use super::{Bundle, CombinePlan, Context, Stamps};
use crate::Window;

/// One worker's accumulators: one for each key, or under windows for each key and window.
pub(crate) struct Table {
    pub keys: Box<dyn Keys>,
    pub partials: Partials,
    /// What each slot is for. Without windows this is empty, and key number `n` has slot `n`.
    pub groups: Vec<Group>,
    slots: HashMap<(usize, Window), usize, RandomState>,
}

/// One key in one window.
#[derive(Clone, Copy)]
pub(crate) struct Group {
    pub key: usize,
    pub window: Window,
    /// How many elements have arrived since the last pane.
    pub waiting: usize,
    pub panes_fired: u32,
}

impl Table {
    pub fn new(plan: &CombinePlan, context: &Context) -> Self {
        Self {
            keys: (plan.keys)(),
            partials: Partials::new(&*plan.accumulators, context),
            groups: Vec::new(),
            slots: HashMap::default(),
        }
    }

    pub fn add(&mut self, bundle: Bundle, windows: Option<&Stamps>, worker: usize) {
        if bundle.len() == 0 {
            return;
        }
        let (mut slots, values) = self.keys.split(bundle);
        let mut slots_needed = self.keys.len();
        if let Some(stamps) = windows {
            for (position, slot) in slots.iter_mut().enumerate() {
                *slot = self.slot_of(*slot, stamps.at(position).window);
            }
            // A loop of its own lets the processor fetch many groups at once.
            for &slot in &slots {
                self.groups[slot].waiting += 1;
            }
            slots_needed = self.groups.len();
        }
        while self.partials.len() < slots_needed {
            self.partials.create();
        }
        self.partials.add_inputs(&slots, values, worker);
    }

    fn slot_of(&mut self, key: usize, window: Window) -> usize {
        if let Some(&slot) = self.slots.get(&(key, window)) {
            return slot;
        }
        self.slots.insert((key, window), self.groups.len());
        self.groups.push(Group {
            key,
            window,
            waiting: 0,
            panes_fired: 0,
        });
        self.groups.len() - 1
    }

    /// Keeps only these slots, and forgets the other windows.
    pub fn retain(&mut self, slots: &[usize], plan: &CombinePlan, context: &Context) {
        let fresh = Partials::new(&*plan.accumulators, context);
        let mut all = std::mem::replace(&mut self.partials, fresh);
        self.partials.take_from(&mut all, slots);
        self.set_groups(slots.iter().map(|&slot| self.groups[slot]).collect());
    }

    fn set_groups(&mut self, groups: Vec<Group>) {
        self.slots = groups
            .iter()
            .map(|group| (group.key, group.window))
            .zip(0..)
            .collect();
        self.groups = groups;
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
        // The key's number and the group for each slot of `arrived`.
        let (mut keys, mut groups) = (Vec::new(), Vec::new());
        for mut table in tables {
            let numbers = gathered.keys.absorb(table.keys);
            let slots = Vec::from_iter(0..table.partials.len());
            let key_of =
                |slot: usize| numbers[table.groups.get(slot).map_or(slot, |group| group.key)];
            keys.extend(slots.iter().copied().map(key_of));
            groups.extend(table.groups.iter().map(|&group| Group {
                key: numbers[group.key],
                ..group
            }));
            arrived.take_from(&mut table.partials, &slots);
        }

        let (mut merged, mut merged_groups, mut together) = (Vec::new(), Vec::new(), Vec::new());
        for slots in slots_by_key(&keys).chunk_by_mut(|&a, &b| keys[a] == keys[b]) {
            if !groups.is_empty() {
                slots.sort_by_key(|&slot| groups[slot].window);
            }
            let mut slots = slots.iter().copied().peekable();
            while let Some(first) = slots.next() {
                together.clear();
                together.push(first);
                if let Some(mut group) = groups.get(first).copied() {
                    while let Some(slot) =
                        slots.next_if(|&slot| group.absorb(groups[slot], merge_windows))
                    {
                        together.push(slot);
                    }
                    merged_groups.push(group);
                } else {
                    together.extend(&mut slots);
                }
                merged.push(arrived.merge(&mut together, plan.fanout, context));
            }
        }
        gathered.partials.take_from(&mut arrived, &merged);
        gathered.set_groups(merged_groups);
        gathered
    }
}

impl Group {
    /// Takes in a group of the same key that starts no earlier, if the two belong together.
    fn absorb(&mut self, next: Self, merge_windows: bool) -> bool {
        let overlap = next.window.start < self.window.end;
        let together = next.window == self.window || merge_windows && overlap;
        if together {
            // A session that grows is a new window, whose panes count from zero.
            if next.window.end > self.window.end {
                (self.window.end, self.panes_fired) = (next.window.end, 0);
            }
            if next.window == self.window {
                self.panes_fired = self.panes_fired.max(next.panes_fired);
            }
            self.waiting += next.waiting;
        }
        together
    }
}

/// The slots in the order of their keys. Key numbers are small, so counting beats comparing.
fn slots_by_key(keys: &[usize]) -> Vec<usize> {
    let mut next_place = vec![0; keys.iter().max().map_or(0, |last| last + 2)];
    for &key in keys {
        next_place[key + 1] += 1;
    }
    for key in 1..next_place.len() {
        next_place[key] += next_place[key - 1];
    }
    let mut slots = vec![0; keys.len()];
    for (slot, &key) in keys.iter().enumerate() {
        slots[next_place[key]] = slot;
        next_place[key] += 1;
    }
    slots
}
