use crate::{CombineGlobally, CombinePerKey, MaxFn, OrNothing};

/// The largest element.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let numbers = Pipeline::new().apply(Create::of([-3, -8, -5]));
/// assert_eq!(numbers.apply(Max::globally()).collect()?, [-3]);
/// # Ok::<(), Error>(())
/// ```
///
/// Among floats, NaN wins and `-0.0` is below `0.0`, so the order of the elements never matters.
pub struct Max;

impl Max {
    /// The largest of all elements. An empty collection gives no element, unless you add
    /// [`with_default`](CombineGlobally::with_default).
    pub fn globally() -> CombineGlobally<MaxFn, OrNothing> {
        CombineGlobally::new(MaxFn, OrNothing).without_defaults()
    }

    /// The largest of each key's values.
    pub fn per_key() -> CombinePerKey<MaxFn, OrNothing> {
        CombinePerKey::new(MaxFn, OrNothing)
    }
}
