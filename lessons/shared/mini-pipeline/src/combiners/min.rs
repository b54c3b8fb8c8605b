use crate::{CombineGlobally, CombinePerKey, MinFn, OrNothing};

/// The smallest element.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let numbers = Pipeline::new().apply(Create::of([-3, -8, -5]));
/// assert_eq!(numbers.apply(Min::globally()).collect()?, [-8]);
/// # Ok::<(), Error>(())
/// ```
///
/// Among floats, NaN wins and `-0.0` is below `0.0`, so the order of the elements never matters.
pub struct Min;

impl Min {
    /// The smallest of all elements. An empty collection gives no element, unless you add
    /// [`with_default`](CombineGlobally::with_default).
    pub fn globally() -> CombineGlobally<MinFn, OrNothing> {
        CombineGlobally::new(MinFn, OrNothing).without_defaults()
    }

    /// The smallest of each key's values.
    pub fn per_key() -> CombinePerKey<MinFn, OrNothing> {
        CombinePerKey::new(MinFn, OrNothing)
    }
}
