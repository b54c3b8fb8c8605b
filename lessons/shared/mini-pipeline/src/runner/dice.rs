use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use fastrand::Rng;

use super::{Liberty, Schedule, lock};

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
    /// The positions of the elements in each of a worker's bundles.
    pub fn bundles(&self, worker: usize, size: usize) -> impl Iterator<Item = Vec<usize>> {
        let (first, end) = (self.cuts[worker], self.cuts[worker + 1]);
        let empty = (first == end && self.empty_bundles).then(Vec::new);
        let full = (first..end).step_by(size).map(move |start| {
            let range = start..end.min(start + size);
            match &self.order {
                Some(order) => order[range].to_vec(),
                None => range.collect(),
            }
        });
        full.chain(empty)
    }
}
