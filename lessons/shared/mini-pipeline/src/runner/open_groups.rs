//! What an aggregation of a stream remembers: an accumulator for each key in each open window.
//!
//! An event costs only the groups that it touches, and memory follows the groups that are open.

use std::collections::BTreeMap;

use super::combining::Results;
use super::keys::Keys;
use super::partials::Partials;
use super::table::{Group, Table};
use super::timers::Timers;
use super::trigger_state::{Clocks, TriggerState};
use super::{Bundle, CombinePlan, Context, Stamp};
use crate::time::Windowing;
use crate::{Pane, Timestamp, Timing, Window};

/// A key's number and a window.
type GroupId = (usize, Window);

pub(super) struct OpenGroups {
    windowing: Windowing,
    pub watermark: Timestamp,
    pub keys: Box<dyn Keys>,
    partials: Partials,
    /// In order, so that the sessions of one key lie next to each other.
    groups: BTreeMap<GroupId, Open>,
    /// Each group has one timer, for the next watermark that matters to it.
    timers: Timers<GroupId>,
    /// The processing times that triggers wait for. One that no longer matters does no harm.
    alarms: Timers<GroupId>,
    /// The groups that have got elements since the last look for panes.
    touched: Vec<GroupId>,
}

struct Open {
    /// Where its accumulator is in `partials`.
    slot: usize,
    trigger: TriggerState,
    /// How many elements have arrived that the trigger has not been told of.
    arrived: usize,
    /// When the earliest of the elements that no pane has covered came, if there are any.
    waiting_since: Option<Timing>,
    panes_fired: u32,
}

impl Open {
    /// The pane that is due, if one is, after a move of the watermark that `was_early` before it.
    fn pane_due(&mut self, clocks: Clocks, was_early: bool, has_expired: bool) -> Option<Pane> {
        if self.arrived > 0 {
            let arrived = std::mem::take(&mut self.arrived);
            self.trigger.add_elements(arrived, clocks.processing_time);
            let timing = if was_early {
                Timing::Early
            } else {
                Timing::Late
            };
            self.waiting_since.get_or_insert(timing);
        }
        if self.trigger.is_ready(clocks) {
            self.trigger.fire(clocks);
        } else if !has_expired {
            return None;
        }
        // Only the pane that is on time may be empty. If the trigger lets the end of the window go
        // by while elements wait, the pane that has them still counts as on time.
        let timing = match (clocks.window_has_ended, self.waiting_since.take()) {
            (true, _) if was_early => Timing::OnTime,
            (_, None) => return None,
            (false, _) => Timing::Early,
            (true, Some(Timing::Early)) => Timing::OnTime,
            (true, _) => Timing::Late,
        };
        let index = self.panes_fired;
        self.panes_fired += 1;
        Some(Pane { index, timing })
    }
}

impl OpenGroups {
    pub fn new(plan: &CombinePlan, windowing: Windowing, context: &Context) -> Self {
        Self {
            windowing,
            watermark: Timestamp::MIN,
            keys: (plan.keys)(),
            partials: Partials::new(&*plan.accumulators, context),
            groups: BTreeMap::new(),
            timers: Timers::new(),
            alarms: Timers::new(),
            touched: Vec::new(),
        }
    }

    /// Adds each element to its group's accumulator.
    pub fn add_elements(&mut self, mut bundle: Bundle, context: &Context) {
        let windows = bundle.take_stamps().windows;
        let (keys, values) = self.keys.split(bundle);
        let ids = || (0..keys.len()).map(|position| (keys[position], windows.at(position)));
        for id in ids() {
            self.open(id, 1, None, context);
        }
        // Only now are the slots known, because an element may have joined two sessions.
        let slot_of = |id| self.last_overlapping(id).expect("it was opened").1.slot;
        let slots = Vec::from_iter(ids().map(slot_of));
        self.partials.add_inputs(&slots, values, context.worker);
    }

    /// Merges in the accumulators that the workers have made of the latest elements.
    pub fn add_accumulators(&mut self, mut table: Table, context: &Context) {
        let keys = Vec::from_iter(table.groups.iter().map(|group| group.key));
        let keys = self.keys.absorb(&*table.keys, &keys);
        let first_slot = self.partials.len();
        let slots = Vec::from_iter(0..keys.len());
        self.partials.take_from(&mut table.partials, &slots);
        for (index, Group { window, .. }) in table.groups.into_iter().enumerate() {
            let (size, slot) = (table.sizes[index], first_slot + index);
            self.open((keys[index], window), size, Some(slot), context);
        }
    }

    /// Makes sure that a group is open for some new elements, which may bring an accumulator.
    fn open(&mut self, id: GroupId, arrived: usize, new: Option<usize>, context: &Context) {
        if let (Some(group), None) = (self.groups.get_mut(&id), new) {
            group.arrived += arrived;
            return self.touched.push(id);
        }
        let (key, mut window) = id;
        let (mut slots, mut merged) = (Vec::from_iter(new), None::<Open>);
        while let Some((old_window, _)) = self.last_overlapping(id) {
            let mut old = self.groups.remove(&(key, old_window)).expect("it is open");
            self.timers
                .cancel(self.timer(old_window), (key, old_window));
            window.start = window.start.min(old_window.start);
            window.end = window.end.max(old_window.end);
            // A session that grows is a new window, whose panes count from zero.
            if window != old_window {
                old.panes_fired = 0;
            }
            if let Some(later) = merged {
                old.trigger.merge(&later.trigger);
                old.arrived += later.arrived;
                old.waiting_since = old
                    .waiting_since
                    .into_iter()
                    .chain(later.waiting_since)
                    .min();
            }
            slots.push(old.slot);
            merged = Some(old);
        }
        slots.reverse();
        let slot = match slots[..] {
            [] => self.partials.create(),
            [only] => only,
            _ => self.partials.merge(&mut slots, 0, context),
        };
        let mut group = merged.unwrap_or_else(|| Open {
            slot,
            trigger: TriggerState::new(self.windowing.trigger),
            arrived: 0,
            waiting_since: None,
            panes_fired: 0,
        });
        group.slot = slot;
        group.arrived += arrived;
        if self.watermark < window.end {
            group.trigger.reopen();
        }
        self.groups.insert((key, window), group);
        self.timers.set(self.timer(window), (key, window));
        self.touched.push((key, window));
    }

    /// The open group with this window. Under sessions, the key's last one that overlaps it.
    fn last_overlapping(&self, (key, window): GroupId) -> Option<(Window, &Open)> {
        if !self.windowing.merges {
            return Some((window, self.groups.get(&(key, window))?));
        }
        let at_its_end = Window::new(window.end.0, 0);
        let (&(its_key, found), group) = self.groups.range(..(key, at_its_end)).next_back()?;
        (its_key == key && window.start < found.end).then_some((found, group))
    }

    fn timer(&self, window: Window) -> Timestamp {
        match self.watermark < window.end {
            true => window.end,
            false => self.windowing.expiry(window),
        }
    }

    /// Moves the watermark, takes out the panes that are due, and closes the expired groups.
    pub fn advance(&mut self, now: Timestamp, plan: &CombinePlan, context: &Context) -> Results {
        let before = std::mem::replace(&mut self.watermark, now);
        let mut ids = std::mem::take(&mut self.touched);
        while let Some(id) = self.timers.pop_due(now) {
            ids.push(id);
        }
        let processing_time = context.run.processing_time();
        while let Some(id) = self.alarms.pop_due(processing_time) {
            ids.push(id);
        }
        ids.sort_unstable();
        ids.dedup();

        let mut panes = Results::new(plan, context);
        for id @ (key, window) in ids {
            // A session that has since grown is in the list under its new window too.
            let Some(group) = self.groups.get_mut(&id) else {
                continue;
            };
            let has_expired = self.windowing.has_expired(window, now);
            let clocks = Clocks {
                processing_time,
                window_has_ended: window.end <= now,
            };
            if let Some(pane) = group.pane_due(clocks, before < window.end, has_expired) {
                let mut slot = group.slot;
                if self.windowing.accumulates && !has_expired {
                    slot = self.partials.copy(slot);
                }
                // Taking an accumulator leaves a fresh one behind, which is what discarding means.
                panes.partials.take_from(&mut self.partials, &[slot]);
                panes.keys.push(key);
                panes.stamps.push(Stamp::closing(window, Some(pane)));
            }
            if let Some(alarm) = group.trigger.next_alarm(processing_time) {
                self.alarms.set(alarm, id);
            }
            if has_expired {
                self.groups.remove(&id);
            } else if (before..=now).contains(&window.end) {
                self.timers.set(self.timer(window), id);
            }
        }
        panes
    }

    /// Drops the keys and accumulators of closed groups, once they outnumber the open ones.
    /// Waiting for that keeps the cost in proportion to the number of groups that have closed.
    pub fn drop_closed(&mut self, plan: &CombinePlan, context: &Context) {
        if self.partials.len() <= 2 * self.groups.len() + 8 {
            return;
        }
        let mut kept = Self::new(plan, self.windowing, context);
        kept.watermark = self.watermark;
        let keys = Vec::from_iter(self.groups.keys().map(|id| id.0));
        let keys = kept.keys.absorb(&*self.keys, &keys);
        let slots = Vec::from_iter(self.groups.values().map(|group| group.slot));
        kept.partials.take_from(&mut self.partials, &slots);
        let groups = std::mem::take(&mut self.groups);
        for (slot, ((_, window), group)) in groups.into_iter().enumerate() {
            let id = (keys[slot], window);
            if let Some(alarm) = group.trigger.next_alarm(context.run.processing_time()) {
                kept.alarms.set(alarm, id);
            }
            kept.groups.insert(id, Open { slot, ..group });
            kept.timers.set(self.timer(window), id);
        }
        *self = kept;
    }
}
