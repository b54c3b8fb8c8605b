use super::usage;
use crate::{CombineFn, Element};

/// A combiner made of a function that boils a list down to one value of the same type.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let total = ListFn::new(|values: Vec<i32>| values.iter().sum());
/// let numbers = Pipeline::new().apply(Create::of(1..=100));
///
/// assert_eq!(numbers.apply(Combine::globally(total)).collect()?, [5050]);
/// # Ok::<(), Error>(())
/// ```
///
/// The function never sees the whole collection. It is applied to parts, and again to its own
/// results, so "the length of the list" does not count the elements.
#[derive(Clone)]
pub struct ListFn<F> {
    function: F,
}

/// How many values a worker lets pile up before it boils them down.
const BUFFER: usize = 20;

impl<F> ListFn<F> {
    /// For no elements, the result is what `function` makes of an empty list.
    pub fn new<T>(function: F) -> Self
    where
        F: Fn(Vec<T>) -> T,
    {
        Self { function }
    }
}

impl<T: Element, F: Fn(Vec<T>) -> T + Send + Sync + 'static> CombineFn<T> for ListFn<F> {
    type Accumulator = Vec<T>;
    type Output = T;

    fn create_accumulator(&self) -> Vec<T> {
        usage::note();
        Vec::new()
    }

    fn add_input(&self, values: &mut Vec<T>, input: T) {
        values.push(input);
        if values.len() == BUFFER {
            *values = vec![(self.function)(std::mem::take(values))];
        }
    }

    fn merge_accumulators(&self, lists: Vec<Vec<T>>) -> Vec<T> {
        usage::note();
        let mut merged = Vec::new();
        for list in lists.into_iter().filter(|list| !list.is_empty()) {
            self.add_input(&mut merged, (self.function)(list));
        }
        merged
    }

    fn extract_output(&self, values: Vec<T>) -> T {
        (self.function)(values)
    }
}
