use super::usage;
use crate::{CombineFn, Element};

/// A combiner made of a function that joins two values into one.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let product = BinaryFn::new(1, |a: i32, b: i32| a * b);
/// let numbers = Pipeline::new().apply(Create::of(1..=5));
///
/// assert_eq!(numbers.apply(Combine::globally(product)).collect()?, [120]);
/// # Ok::<(), Error>(())
/// ```
///
/// The function gets elements and its own earlier results alike, so it must be associative and
/// commutative, and joining any value with `identity` must give that value.
#[derive(Clone)]
pub struct BinaryFn<T, F> {
    identity: T,
    function: F,
}

impl<T, F: Fn(T, T) -> T> BinaryFn<T, F> {
    /// Each worker starts from `identity`, which is also the result for no elements.
    pub fn new(identity: T, function: F) -> Self {
        Self { identity, function }
    }
}

impl<T: Element, F: Fn(T, T) -> T + Send + Sync + 'static> CombineFn<T> for BinaryFn<T, F> {
    type Accumulator = T;
    type Output = T;

    fn create_accumulator(&self) -> T {
        usage::note();
        self.identity.clone()
    }

    fn add_input(&self, so_far: &mut T, input: T) {
        let before = std::mem::replace(so_far, self.identity.clone());
        *so_far = (self.function)(before, input);
    }

    fn merge_accumulators(&self, partial_results: Vec<T>) -> T {
        usage::note();
        let merged = partial_results.into_iter().reduce(&self.function);
        merged.unwrap_or_else(|| self.identity.clone())
    }

    fn extract_output(&self, result: T) -> T {
        result
    }
}
