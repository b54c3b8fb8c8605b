use std::cmp::Ordering;

use crate::Element;

/// What [`Min`](crate::Min) and [`Max`](crate::Max) can compare: numbers, text, and tuples of them.
///
/// Rust's `Ord` would leave floats out. Implement this for a type of your own like so:
///
/// ```
/// # use mini_pipeline::{Comparable, prelude::*};
/// #[derive(Clone, Debug, PartialEq)]
/// struct Celsius(f64);
///
/// impl Comparable for Celsius {
///     fn compare(&self, other: &Self) -> std::cmp::Ordering {
///         self.0.compare(&other.0)
///     }
/// }
///
/// let readings = Pipeline::new().apply(Create::of([Celsius(4.0), Celsius(-2.5)]));
/// assert_eq!(readings.apply(Min::globally()).collect()?, [Celsius(-2.5)]);
/// # Ok::<(), Error>(())
/// ```
#[diagnostic::on_unimplemented(
    message = "elements of type `{Self}` cannot be ranked",
    label = "this needs to know which of two elements is larger",
    note = "turn each element into a number or a tuple with `Map` first, or implement `Comparable`"
)]
pub trait Comparable: Element {
    /// A total order: only values that cannot be told apart may be `Equal`.
    fn compare(&self, other: &Self) -> Ordering;

    /// Whether this value wins both `Min` and `Max`, as NaN does.
    fn is_nan(&self) -> bool {
        false
    }
}

macro_rules! comparable_by_ord {
    ($($ordered:ty),*) => {$(
        #[diagnostic::do_not_recommend]
        impl Comparable for $ordered {
            fn compare(&self, other: &Self) -> Ordering {
                self.cmp(other)
            }
        }
    )*};
}
comparable_by_ord!(
    i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize
);
comparable_by_ord!(bool, char, String, &'static str, std::time::Duration);

macro_rules! comparable_floats {
    ($($float:ty),*) => {$(
        #[diagnostic::do_not_recommend]
        impl Comparable for $float {
            fn compare(&self, other: &Self) -> Ordering {
                // `total_cmp` puts -0.0 below 0.0, but would rank a NaN by its sign bit.
                match (Comparable::is_nan(self), Comparable::is_nan(other)) {
                    (false, false) => self.total_cmp(other),
                    (mine, theirs) => mine.cmp(&theirs),
                }
            }

            fn is_nan(&self) -> bool {
                <$float>::is_nan(*self)
            }
        }
    )*};
}
comparable_floats!(f32, f64);

#[diagnostic::do_not_recommend]
impl<A: Comparable, B: Comparable> Comparable for (A, B) {
    fn compare(&self, other: &Self) -> Ordering {
        self.0.compare(&other.0).then(self.1.compare(&other.1))
    }
}

#[diagnostic::do_not_recommend]
impl<A: Comparable, B: Comparable, C: Comparable> Comparable for (A, B, C) {
    fn compare(&self, other: &Self) -> Ordering {
        let first_two = self.0.compare(&other.0).then(self.1.compare(&other.1));
        first_two.then(self.2.compare(&other.2))
    }
}
