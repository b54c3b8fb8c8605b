//! `Min` and `Max` are one combiner, looking in opposite directions.

use std::cmp::Ordering;

use super::usage;
use crate::{CombineFn, Comparable};

macro_rules! extreme_fn {
    ($(#[$doc:meta])* $name:ident, $goal:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        pub struct $name;

        impl<T: Comparable> CombineFn<T> for $name {
            type Accumulator = Option<T>;
            type Output = Option<T>;

            fn create_accumulator(&self) -> Option<T> {
                usage::note();
                // Any starting value would be a made-up element that might win.
                None
            }

            fn add_input(&self, best: &mut Option<T>, input: T) {
                keep_best(best, input, $goal);
            }

            fn merge_accumulators(&self, bests: Vec<Option<T>>) -> Option<T> {
                usage::note();
                let mut overall = None;
                for best in bests.into_iter().flatten() {
                    keep_best(&mut overall, best, $goal);
                }
                overall
            }

            fn extract_output(&self, best: Option<T>) -> Option<T> {
                best
            }
        }
    };
}

extreme_fn! {
    /// The combiner behind [`Min`](crate::Min). Its output is `None` when there was no input.
    ///
    /// ```
    /// # use mini_pipeline::prelude::*;
    /// let numbers = Pipeline::new().apply(Create::of([1, 2, 6]));
    /// assert_eq!(numbers.apply(Combine::globally(MinFn)).collect()?, [Some(1)]);
    /// # Ok::<(), Error>(())
    /// ```
    MinFn, Ordering::Less
}
extreme_fn! {
    /// The combiner behind [`Max`](crate::Max). Its output is `None` when there was no input.
    ///
    /// ```
    /// # use mini_pipeline::prelude::*;
    /// let numbers = Pipeline::new().apply(Create::of([1, 2, 6]));
    /// assert_eq!(numbers.apply(Combine::globally(MaxFn)).collect()?, [Some(6)]);
    /// # Ok::<(), Error>(())
    /// ```
    MaxFn, Ordering::Greater
}

fn keep_best<T: Comparable>(best: &mut Option<T>, input: T, goal: Ordering) {
    let wins = match best {
        None => {
            usage::note();
            true
        }
        Some(best) => input.is_nan() || (!best.is_nan() && input.compare(best) == goal),
    };
    if wins {
        *best = Some(input);
    }
}
