//! The choices that a [`Schedule`] leaves open: who gets which elements, and when to make trouble.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use fastrand::Rng;

use super::bundle::BUNDLE_SIZE;
use super::{Bundle, Liberty, Schedule, lock};

/// Makes a schedule's choices during one run.
pub(crate) struct Dice {
    pub schedule: Schedule,
    rng: Mutex<Rng>,
    surprises: AtomicUsize,
}

impl Dice {
    pub fn new(schedule: Schedule) -> Self {
        let rng = Mutex::new(Rng::with_seed(schedule.seed.unwrap_or_default()));
        let surprises = AtomicUsize::new(0);
        Self {
            schedule,
            rng,
            surprises,
        }
    }

    /// A number from 0 to `most`. It is drawn as a `u64`, because `usize` differs by machine.
    pub fn up_to(&self, most: usize) -> usize {
        lock(&self.rng).u64(..=most as u64) as usize
    }

    /// Whether to take `liberty` this time: never if it is denied, otherwise two times in three.
    pub fn takes(&self, liberty: Liberty) -> bool {
        self.schedule.takes(liberty)
            && self.up_to(2) > 0
            && self.surprises.fetch_add(1, Relaxed) < self.schedule.most_surprises
    }

    pub fn maybe_reorder(&self, items: &mut [usize]) {
        if self.schedule.takes(Liberty::Reorder) {
            for last in 1..items.len() {
                items.swap(last, self.up_to(last));
            }
        }
    }

    /// Cuts `count` elements into bundles: one under an even schedule, and else up to three.
    pub fn pieces(&self, count: usize) -> impl Iterator<Item = Range<usize>> + use<> {
        let mut cuts = vec![0, count];
        if self.schedule.is_seeded() {
            cuts.extend((0..self.up_to(2)).map(|_| self.up_to(count)));
            cuts.sort_unstable();
        }
        (1..cuts.len()).map(move |end| cuts[end - 1]..cuts[end])
    }

    /// Decides which worker gets which of `count` elements.
    pub fn deal(&self, count: usize) -> Shares {
        let workers = self.schedule.workers();
        let mut cuts = vec![0, count];
        cuts.extend((1..workers).map(|worker| match self.schedule.seed {
            Some(_) => self.up_to(count),
            None => (count * worker).div_ceil(workers),
        }));
        cuts.sort_unstable();
        let order = self.schedule.takes(Liberty::Reorder).then(|| {
            let mut order = Vec::from_iter(0..count);
            self.maybe_reorder(&mut order);
            order
        });
        let empty_bundles = self.schedule.takes(Liberty::Empties);
        Shares {
            cuts,
            order,
            empty_bundles,
        }
    }
}

/// Worker `w` gets the elements from `cuts[w]` up to `cuts[w + 1]`, counted in `order`.
pub(crate) struct Shares {
    cuts: Vec<usize>,
    order: Option<Vec<usize>>,
    empty_bundles: bool,
}

impl Shares {
    /// The places in `order` of a worker's elements.
    pub fn of(&self, worker: usize) -> Range<usize> {
        self.cuts[worker]..self.cuts[worker + 1]
    }

    /// The position of the element that has this place in `order`.
    pub fn position(&self, place: usize) -> usize {
        self.order.as_ref().map_or(place, |order| order[place])
    }

    /// A worker's share of `elements`, a bundle at a time.
    pub fn bundles(&self, worker: usize, elements: &Arc<Bundle>) -> impl Iterator<Item = Bundle> {
        let share = self.of(worker);
        let empty = (share.is_empty() && self.empty_bundles).then(|| elements.lend(0..0));
        let full = share.clone().step_by(BUNDLE_SIZE).map(move |start| {
            let places = start..share.end.min(start + BUNDLE_SIZE);
            match &self.order {
                Some(order) => elements.pick(&order[places]),
                None => elements.lend(places),
            }
        });
        full.chain(empty)
    }
}
