//! The step behind an aggregation of a stream, whose results come while its input goes on.

use std::sync::Mutex;

use super::open_groups::OpenGroups;
use super::{Bundle, Combining, Context, Step, lock};
use crate::Timestamp;

pub(super) struct Streaming {
    /// Folds the elements of the latest event, as it would those of a batch.
    latest: Combining,
    open: Mutex<Option<OpenGroups>>,
}

impl Streaming {
    pub fn new(latest: Combining) -> Self {
        let open = Mutex::default();
        Self { latest, open }
    }

    fn with_open_groups(&self, context: &Context, action: impl FnOnce(&mut OpenGroups)) {
        let new = || OpenGroups::new(&self.latest.plan, self.latest.windowing, context);
        action(lock(&self.open).get_or_insert_with(new));
    }
}

impl Step for Streaming {
    fn process(&self, mut bundle: Bundle, context: &Context) {
        self.with_open_groups(context, |open| {
            let is_too_late = |position| {
                let window = bundle.stamps.windows.at(position);
                self.latest.windowing.has_expired(window, open.watermark)
            };
            if (0..bundle.len()).any(is_too_late) {
                context.run.note(&mut |timeline| {
                    let dropped = (0..bundle.len()).filter(|&position| is_too_late(position));
                    timeline.add_dropped(&mut dropped.map(|at| bundle.stamps.timestamps.at(at)));
                });
                let kept = (0..bundle.len()).filter(|&position| !is_too_late(position));
                bundle = bundle.pick(&Vec::from_iter(kept));
            }
            // A merge may cost as much as all the elements so far, which is too much to pay at
            // each event. Only a run that is there to show or to test the merges does so.
            match context.run.keeps_every_merge() {
                true => self.latest.process(bundle, context),
                false => open.add_elements(bundle, context),
            }
        });
    }

    fn advance(&self, watermark: Timestamp, context: &Context) -> Timestamp {
        let plan = &self.latest.plan;
        self.with_open_groups(context, |open| {
            if context.run.keeps_every_merge() {
                open.add_accumulators(self.latest.gather(context), context);
            }
            let panes = open.advance(watermark, plan, context);
            if !panes.keys.is_empty() {
                self.latest.emit(panes, &*open.keys, context);
            }
            open.drop_closed(plan, context);
        });
        if watermark == Timestamp::END_OF_INPUT {
            self.latest.emit_default(context);
        }
        watermark
    }
}
