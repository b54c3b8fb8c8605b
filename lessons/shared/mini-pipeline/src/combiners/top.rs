use std::cmp::Ordering;

use super::usage;
use crate::{Combine, CombineFn, CombineGlobally, CombinePerKey, Comparable};

/// The few largest or smallest elements, as one list with the best first. Repeats count.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let numbers = Pipeline::new().apply(Create::of([4, 9, 1, 9]));
///
/// assert_eq!(numbers.apply(Top::largest(3)).collect()?, [[9, 9, 4]]);
/// assert_eq!(numbers.apply(Top::smallest(2)).collect()?, [[1, 4]]);
/// # Ok::<(), Error>(())
/// ```
///
/// Among floats, NaN ranks above every number.
pub struct Top;

impl Top {
    /// The `n` largest elements, or all of them if there are fewer.
    pub fn largest(n: usize) -> CombineGlobally<TopFn> {
        Combine::globally(TopFn::largest(n))
    }

    /// The `n` smallest elements, or all of them if there are fewer.
    pub fn smallest(n: usize) -> CombineGlobally<TopFn> {
        Combine::globally(TopFn::smallest(n))
    }

    /// The `n` largest values of each key.
    pub fn largest_per_key(n: usize) -> CombinePerKey<TopFn> {
        Combine::per_key(TopFn::largest(n))
    }

    /// The `n` smallest values of each key.
    pub fn smallest_per_key(n: usize) -> CombinePerKey<TopFn> {
        Combine::per_key(TopFn::smallest(n))
    }
}

/// The combiner behind [`Top`].
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let numbers = Pipeline::new().apply(Create::of(1..=10));
/// let ends = numbers.apply(Combine::globally((TopFn::smallest(1), TopFn::largest(2))));
///
/// assert_eq!(ends.collect()?, [(vec![1], vec![10, 9])]);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct TopFn {
    n: usize,
    largest_first: bool,
}

impl TopFn {
    /// Keeps the `n` largest inputs.
    pub fn largest(n: usize) -> Self {
        let largest_first = true;
        Self { n, largest_first }
    }

    /// Keeps the `n` smallest inputs.
    pub fn smallest(n: usize) -> Self {
        let largest_first = false;
        Self { n, largest_first }
    }

    fn rank<T: Comparable>(&self, a: &T, b: &T) -> Ordering {
        if self.largest_first {
            b.compare(a)
        } else {
            a.compare(b)
        }
    }

    fn trim<T: Comparable>(&self, candidates: &mut Candidates<T>) {
        candidates.0.sort_by(|a, b| self.rank(a, b));
        candidates.0.truncate(self.n);
    }
}

/// The inputs that [`TopFn`] has not ruled out yet: twice `n` at most.
///
/// ```
/// # use mini_pipeline::{*, prelude::*};
/// let mut accumulator = CombineFn::<i32>::create_accumulator(&TopFn::largest(2));
/// TopFn::largest(2).add_input(&mut accumulator, 7);
/// assert_eq!(format!("{accumulator:?}"), "[7]");
/// ```
#[derive(Clone)]
pub struct Candidates<T>(pub(crate) Vec<T>);

impl<T: std::fmt::Debug> std::fmt::Debug for Candidates<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl<T: Comparable> CombineFn<T> for TopFn {
    type Accumulator = Candidates<T>;
    type Output = Vec<T>;

    fn create_accumulator(&self) -> Candidates<T> {
        usage::note();
        Candidates(Vec::new())
    }

    fn add_input(&self, candidates: &mut Candidates<T>, input: T) {
        candidates.0.push(input);
        // Sorting once for every `n` inputs keeps a large `n` cheap.
        if candidates.0.len() > self.n.saturating_mul(2) {
            self.trim(candidates);
        }
    }

    fn merge_accumulators(&self, lists: Vec<Candidates<T>>) -> Candidates<T> {
        usage::note();
        let mut merged = Candidates(lists.into_iter().flat_map(|list| list.0).collect());
        self.trim(&mut merged);
        merged
    }

    fn extract_output(&self, mut candidates: Candidates<T>) -> Vec<T> {
        self.trim(&mut candidates);
        candidates.0
    }
}
