use mini_pipeline::{Shuffle, Trace};

use crate::memory::{BYTES_PER_CHARACTER, allocated_by};

/// Limits on what a run may move and keep, for [`Kata::check_cost`](crate::Kata::check_cost).
///
/// ```
/// # use checks::prelude::*;
/// # use mini_pipeline::{Schedule, prelude::*};
/// let pairs = Pipeline::new().apply(Create::of([("hut", 1); 100]));
/// let (_, combined) = pairs.apply(Count::per_key()).trace(Schedule::even(8));
/// let (_, grouped) = pairs.apply(GroupByKey::create()).trace(Schedule::even(8));
/// let budget = Budget::on_workers(8).values_crossed(8);
///
/// assert!(budget.covers(&combined).is_ok() && budget.covers(&grouped).is_err());
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub(crate) workers: usize,
    values_crossed: usize,
    accumulator_size: usize,
    widest_merge: usize,
}

impl Budget {
    /// No limits yet, for a run in which this many workers get even shares.
    pub fn on_workers(workers: usize) -> Self {
        Self {
            workers,
            values_crossed: usize::MAX,
            accumulator_size: usize::MAX,
            widest_merge: usize::MAX,
        }
    }

    /// At most this many values may cross between workers, over the whole run.
    pub fn values_crossed(mut self, most: usize) -> Self {
        self.values_crossed = most;
        self
    }

    /// No accumulator may be longer than this many characters, as `Debug` prints it. Nor may it
    /// grow by more than [`BYTES_PER_CHARACTER`] bytes for each of them.
    pub fn accumulator_size(mut self, most: usize) -> Self {
        self.accumulator_size = most;
        self
    }

    /// No merge may take more accumulators than this.
    pub fn widest_merge(mut self, most: usize) -> Self {
        self.widest_merge = most;
        self
    }

    /// Says which limit a run went past, if it did.
    pub fn covers(&self, trace: &Trace) -> Result<(), String> {
        let largest =
            |measure: fn(&Shuffle) -> usize| trace.shuffles.iter().map(measure).max().unwrap_or(0);
        let limits = [
            (
                "too much crosses between workers",
                "values that crossed",
                trace.values_crossed(),
                self.values_crossed,
            ),
            (
                "an accumulator keeps too much",
                "largest accumulator, in printed characters",
                largest(Shuffle::largest_accumulator),
                self.accumulator_size,
            ),
            (
                "an accumulator keeps too much",
                "growth of an accumulator, in bytes",
                largest(|shuffle| shuffle.largest_growth(allocated_by)),
                self.accumulator_size.saturating_mul(BYTES_PER_CHARACTER),
            ),
            (
                "one worker has too much to merge",
                "accumulators in one merge",
                largest(Shuffle::widest_merge),
                self.widest_merge,
            ),
        ];
        match limits
            .into_iter()
            .find(|(.., used, allowed)| used > allowed)
        {
            None => Ok(()),
            Some((problem, measure, used, allowed)) => Err(format!(
                "The result is right, but {problem}.\n\n  {measure}: {used}      allowed: {allowed}\n  workers: {}",
                self.workers
            )),
        }
    }
}
