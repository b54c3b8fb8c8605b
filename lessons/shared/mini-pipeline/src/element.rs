use std::fmt::Debug;
use std::hash::Hash;

/// A value that can travel through a pipeline. Every type with the listed traits is one.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// #[derive(Clone, Debug)]
/// struct Reading(f64);
///
/// let readings = Pipeline::new().apply(Create::of([Reading(21.5)]));
/// assert_eq!(readings.collect()?[0].0, 21.5);
/// # Ok::<(), Error>(())
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be an element of a pipeline",
    label = "this needs `Clone`, `Debug`, `Send` and `Sync`",
    note = "elements are copied, printed and sent between workers",
    note = "a type of your own usually needs only `#[derive(Clone, Debug)]`"
)]
pub trait Element: Clone + Debug + Send + Sync + 'static {}

#[diagnostic::do_not_recommend]
impl<T: Clone + Debug + Send + Sync + 'static> Element for T {}

/// An element that others can be grouped by. Every worker must agree on which keys are equal.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// #[derive(Clone, Debug, PartialEq, Eq, Hash)]
/// struct Station(u32);
///
/// let visits = Pipeline::new().apply(Create::of([Station(7), Station(7)]));
/// assert_eq!(visits.apply(Count::per_element()).collect()?, [(Station(7), 2)]);
/// # Ok::<(), Error>(())
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be a key",
    label = "this groups elements by `{Self}`",
    note = "workers must agree on which keys are equal, and floats cannot promise that: NaN differs from itself, and 0.0 equals -0.0 with other bytes",
    note = "round a float to an integer first; give a type of your own `#[derive(PartialEq, Eq, Hash)]`"
)]
pub trait Key: Element + Eq + Hash {}

#[diagnostic::do_not_recommend]
impl<T: Element + Eq + Hash> Key for T {}

/// A keyed element, which is always a pair `(key, value)`.
///
/// The trait is here so that the compiler can explain a `per_key` on elements without keys.
///
/// ```
/// # use mini_pipeline::KeyValue;
/// assert_eq!(("carrot", 3).into_pair(), ("carrot", 3));
/// ```
#[diagnostic::on_unimplemented(
    message = "this transform needs `(key, value)` pairs, but the elements are `{Self}`",
    label = "these elements have no key",
    note = "give each element a key first, or use `globally()` for one result over all elements"
)]
pub trait KeyValue: Element {
    /// The first half of the pair.
    type Key: Element;
    /// The second half of the pair.
    type Value: Element;

    /// The key.
    fn key(&self) -> &Self::Key;

    /// The value.
    fn value(&self) -> &Self::Value;

    /// The element as a plain pair.
    fn into_pair(self) -> (Self::Key, Self::Value);
}

#[diagnostic::do_not_recommend]
impl<K: Element, V: Element> KeyValue for (K, V) {
    type Key = K;
    type Value = V;

    fn key(&self) -> &K {
        &self.0
    }

    fn value(&self) -> &V {
        &self.1
    }

    fn into_pair(self) -> (K, V) {
        self
    }
}
