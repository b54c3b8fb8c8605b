//! Merges accumulators in whatever way the schedule picks, and records it all for a trace's picture.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use super::accumulators::Accumulators;
use super::{Bundle, Context, Liberty, positions_by_label};
use crate::Shuffle;
use crate::trace::{Action, Growth, Story};

/// Partial results: a row of accumulators and, in a traced run, the story of each.
pub(crate) struct Partials {
    row: Box<dyn Accumulators>,
    stories: Option<Vec<Story>>,
}

impl Partials {
    pub fn new(like: &dyn Accumulators, context: &Context) -> Self {
        Self {
            row: like.new_row(),
            stories: context.run.is_traced().then(Vec::new),
        }
    }

    pub fn len(&self) -> usize {
        self.row.len()
    }

    /// Adds a fresh accumulator and returns its slot.
    pub fn create(&mut self) -> usize {
        let slot = self.len();
        self.row.create();
        if let Some(stories) = &mut self.stories {
            stories.push(Story::new(Action::Create, vec![], self.row.describe(slot)));
        }
        slot
    }

    /// Adds a copy of an accumulator and returns its slot.
    pub fn copy(&mut self, slot: usize) -> usize {
        self.row.copy(slot);
        if let Some(stories) = &mut self.stories {
            stories.push(stories[slot].clone());
        }
        self.len() - 1
    }

    pub fn add_inputs(&mut self, slots: &[usize], inputs: Bundle, worker: usize) {
        let Some(stories) = &mut self.stories else {
            return self.row.add_inputs(slots, inputs);
        };
        for (position, &slot) in slots.iter().enumerate() {
            stories[slot].add_input(worker, inputs.describe(position));
        }
        self.row.add_inputs(slots, inputs);
        for (slot, _) in positions_by_label(slots) {
            stories[slot].result = self.row.describe(slot);
            stories[slot].growth = Some(Growth::new(self.row.keep(slot)));
        }
    }

    /// Moves some of `other`'s accumulators to the end of this row.
    pub fn take_from(&mut self, other: &mut Self, slots: &[usize]) {
        self.row.take_from(&mut *other.row, slots);
        if let (Some(mine), Some(theirs)) = (&mut self.stories, &mut other.stories) {
            for &slot in slots {
                let fresh = Story::new(Action::Create, vec![], other.row.describe(slot));
                mine.push(std::mem::replace(&mut theirs[slot], fresh));
            }
        }
    }

    /// Merges the accumulators of one key as the schedule likes, and returns the result's slot.
    pub fn merge(&mut self, slots: &mut Vec<usize>, fanout: usize, context: &Context) -> usize {
        let dice = &context.run.dice;
        while dice.takes(Liberty::Empties) && slots.len() < 6 {
            let empty = match dice.up_to(2) {
                0 => self.merge_once(&[], context),
                _ => self.create(),
            };
            slots.insert(dice.up_to(slots.len()), empty);
        }
        dice.maybe_reorder(slots);
        while dice.takes(Liberty::NestMerges) {
            let start = dice.up_to(slots.len() - 1);
            let run = start..=start + dice.up_to(2).min(slots.len() - 1 - start);
            let merged = self.merge_once(&slots[run.clone()], context);
            slots.splice(run, [merged]);
        }
        if (2..slots.len()).contains(&fanout) {
            let cut = |sub_key: usize| sub_key * slots.len() / fanout;
            let shares = (0..fanout).map(|sub_key| &slots[cut(sub_key)..cut(sub_key + 1)]);
            let merged = shares.map(|share| self.merge_once(share, context));
            *slots = merged.collect();
        }
        // A lone accumulator needs no merge, though a runner is free to give it one.
        if let [only] = slots[..]
            && !dice.schedule.takes(Liberty::AddAfterMerge)
        {
            self.maybe_encode(only, context);
            return only;
        }
        self.merge_once(slots, context)
    }

    fn merge_once(&mut self, slots: &[usize], context: &Context) -> usize {
        for &slot in slots {
            self.maybe_encode(slot, context);
        }
        let into = slots.first().copied().unwrap_or_else(|| self.create());
        let Some(stories) = &mut self.stories else {
            self.row.merge(slots, into);
            return into;
        };
        let parts = slots.iter().map(|&slot| std::mem::take(&mut stories[slot]));
        let mut story = Story::new(Action::Merge, parts.collect(), "panic".to_owned());
        // The picture is most useful when the merge panics, so it is saved on the way out.
        if let Err(panic) = catch_unwind(AssertUnwindSafe(|| self.row.merge(slots, into))) {
            context.run.record(context.node, Shuffle::cut_short(story));
            resume_unwind(panic);
        }
        story.result = self.row.describe(into);
        story.growth = Some(Growth::new(self.row.keep(into)));
        stories[into] = story;
        into
    }

    fn maybe_encode(&mut self, slot: usize, context: &Context) {
        if !context.run.dice.schedule.takes(Liberty::Encode) {
            return;
        }
        match (self.row.send_through_coder(slot), &mut self.stories) {
            (Some(Err(error)), _) => context.fail(format!(
                "the coder cannot decode its own bytes for {}: {error}",
                self.row.describe(slot)
            )),
            (Some(Ok(())), Some(stories)) => {
                let sent = vec![std::mem::take(&mut stories[slot])];
                stories[slot] = Story::new(Action::Encode, sent, self.row.describe(slot));
            }
            _ => {}
        }
    }

    /// Every accumulator's output, and its story if the run is traced.
    pub fn extract_outputs(mut self) -> (Bundle, Option<Vec<Story>>) {
        (self.row.extract_outputs(), self.stories)
    }
}
