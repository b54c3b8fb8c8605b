//! How a run shares out its work, and which of the freedoms of a real cluster it uses.

use fastrand::Rng;

/// Something that a real cluster may do, and that a right pipeline does not notice.
///
/// ```
/// # use mini_pipeline::{Liberty, Schedule};
/// let in_order = Schedule::seeded(7).without(Liberty::Reorder);
/// assert!(!in_order.takes(Liberty::Reorder));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Liberty {
    /// Send each accumulator through its coder, if it has one.
    Encode,
    /// Hand out empty bundles, merge empty accumulators in, and merge no accumulators at all.
    Empties,
    /// Shuffle the elements, and the accumulators of a merge.
    Reorder,
    /// Add more input to an accumulator that came out of a merge.
    AddAfterMerge,
    /// Merge the results of merges, in a tree of any shape.
    NestMerges,
    /// Fail a `ParDo`'s bundle and try it again, and switch a worker off without a teardown.
    Retry,
    /// Deliver an element twice, from a source that is [`AtLeastOnce`](crate::AtLeastOnce).
    Redeliver,
}

impl Liberty {
    /// Every liberty.
    pub const ALL: [Self; 7] = [
        Self::Encode,
        Self::Empties,
        Self::Reorder,
        Self::AddAfterMerge,
        Self::NestMerges,
        Self::Retry,
        Self::Redeliver,
    ];
}

/// How a run splits its work. The default is even shares, with a worker for each core.
///
/// ```
/// # use mini_pipeline::{Schedule, prelude::*};
/// let mean = Pipeline::new().apply(Create::of(1..=4)).apply(Mean::globally());
///
/// assert_eq!(mean.collect_under(Schedule::even(1))?, [2.5]);
/// assert_eq!(mean.collect_under(Schedule::seeded(42))?, [2.5]);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Schedule {
    workers: usize,
    pub(super) seed: Option<u64>,
    liberties: [bool; Liberty::ALL.len()],
    pub(super) most_surprises: usize,
}

impl Default for Schedule {
    fn default() -> Self {
        // Two at least, so that merging is real on every machine.
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self::even(cores.clamp(2, 16))
    }
}

impl Schedule {
    /// Gives each of `workers` an even share, in order, and takes no liberties.
    pub fn even(workers: usize) -> Self {
        Self {
            workers: workers.max(1),
            seed: None,
            liberties: Default::default(),
            most_surprises: usize::MAX,
        }
    }

    /// Looks for trouble, with uneven shares and some [`Liberty`]s that the seed picks.
    /// The same seed gives the same run on every machine.
    pub fn seeded(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        // The liberties with bundles have dice of their own, and leave those of a combine alone.
        let mut bundle_rng = Rng::with_seed(!seed);
        Self {
            workers: 2 + rng.u8(..4) as usize,
            liberties: Liberty::ALL.map(|liberty| match liberty {
                Liberty::Retry | Liberty::Redeliver => bundle_rng.u8(..3) > 0,
                _ => rng.u8(..3) > 0,
            }),
            seed: Some(rng.u64(..)),
            most_surprises: usize::MAX,
        }
    }

    /// The same liberties and number of workers, with other throws of the dice.
    pub fn with_seed(mut self, seed: u64) -> Self {
        self.seed = Some(seed);
        self
    }

    /// The same schedule for another number of workers.
    pub fn with_workers(mut self, workers: usize) -> Self {
        self.workers = workers.max(1);
        self
    }

    /// The same schedule, allowed one more liberty.
    pub fn with(mut self, liberty: Liberty) -> Self {
        self.liberties[liberty as usize] = true;
        self.with_seed(self.seed.unwrap_or_default())
    }

    /// The same schedule, denied one liberty.
    pub fn without(mut self, liberty: Liberty) -> Self {
        self.liberties[liberty as usize] = false;
        self
    }

    /// The same schedule, with at most this many extra merges and empty accumulators, and at most
    /// as many failures and repeated elements.
    pub fn with_surprises(mut self, most: usize) -> Self {
        self.most_surprises = most;
        self
    }

    /// Whether a run on this schedule may take `liberty`.
    pub fn takes(&self, liberty: Liberty) -> bool {
        self.liberties[liberty as usize]
    }

    /// How many workers share the elements.
    pub fn workers(&self) -> usize {
        self.workers
    }

    pub(crate) fn is_seeded(&self) -> bool {
        self.seed.is_some()
    }
}
