//! The one form that every trigger is turned into, and what can be told of it before a run.

use std::collections::BTreeSet;
use std::sync::Mutex;

use crate::runner::lock;

/// Any trigger: a rule for when a key's window gives a pane.
///
/// [`AfterCount`](crate::AfterCount), [`AfterProcessingTime`](crate::AfterProcessingTime) and
/// [`AfterWatermark`](crate::AfterWatermark) turn into one with `into()`. The triggers that are made
/// of others, such as [`Repeatedly`](crate::Repeatedly), give you one.
///
/// Most triggers fire once, and have then **finished**. A window whose trigger had finished would
/// drop all further elements, so a pipeline in which that could happen is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[must_use = "a trigger does nothing until it is handed to `triggering`"]
pub struct Trigger {
    pub(crate) kind: Kind,
    pub(crate) parts: &'static [Trigger],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Never,
    Count(usize),
    /// So many milliseconds of processing time after the first element.
    Delay(i64),
    /// What a delay becomes after an aggregation, where the waiting has been done already.
    Delayed,
    /// Its parts are the early firings and the late firings.
    Watermark,
    Repeatedly,
    First,
    All,
    Each,
    OrFinally,
}

impl Trigger {
    pub(crate) const NEVER: Self = Self::simple(Kind::Never);

    /// On time, and for each group of late elements.
    pub(crate) const DEFAULT: Self = Self {
        kind: Kind::Watermark,
        parts: &[Self::NEVER, Self::simple(Kind::Count(1))],
    };

    pub(crate) const fn simple(kind: Kind) -> Self {
        Self { kind, parts: &[] }
    }

    /// Each different list of parts is stored once and for good, which lets a trigger be `Copy`.
    pub(crate) fn of(kind: Kind, parts: &[Self]) -> Self {
        static STORED: Mutex<BTreeSet<&[Trigger]>> = Mutex::new(BTreeSet::new());
        let mut stored = lock(&STORED);
        let found = stored.get(parts).copied();
        let parts = found.unwrap_or_else(|| parts.to_vec().leak());
        stored.insert(parts);
        Self { kind, parts }
    }

    /// Whether it has a part, however deep, of a kind that passes the test.
    pub(crate) fn has(self, test: fn(Kind) -> bool) -> bool {
        test(self.kind) || self.parts.iter().any(|part| part.has(test))
    }

    pub(crate) fn can_finish(self) -> bool {
        match self.kind {
            Kind::Repeatedly => false,
            Kind::Watermark => self.parts[1] == Self::NEVER,
            Kind::Each => self.parts.iter().all(|part| part.can_finish()),
            _ => true,
        }
    }

    /// Whether a trigger that fires many times stands where one firing is waited for.
    pub(crate) fn has_misplaced_repeat(self) -> bool {
        let repeats = |part: &Self| match part.kind {
            Kind::Repeatedly | Kind::Each | Kind::OrFinally => true,
            Kind::Watermark => part.parts != [Self::NEVER; 2],
            _ => false,
        };
        let must_fire_once = match self.kind {
            Kind::Repeatedly | Kind::Each => &[],
            Kind::OrFinally => &self.parts[1..],
            _ => self.parts,
        };
        must_fire_once.iter().any(repeats)
            || self.parts.iter().any(|part| part.has_misplaced_repeat())
    }

    /// The trigger of a later aggregation, which follows each pane of this one without waiting again.
    pub(crate) fn continuation(self) -> Self {
        let parts = Vec::from_iter(self.parts.iter().map(|part| part.continuation()));
        match self.kind {
            Kind::Count(_) => Self::simple(Kind::Count(1)),
            Kind::Delay(_) => Self::simple(Kind::Delayed),
            // Which part is at work in the first aggregation cannot be known in the next.
            Kind::Each | Kind::OrFinally => {
                Self::of(Kind::Repeatedly, &[Self::simple(Kind::Count(1))])
            }
            kind => Self::of(kind, &parts),
        }
    }
}
