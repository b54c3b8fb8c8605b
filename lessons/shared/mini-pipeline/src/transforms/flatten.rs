use crate::runner::Handle;
use crate::{Element, PCollection, PTransform};

/// Pours several collections of one type into one. Repeats are kept, and nothing is shuffled.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let pipeline = Pipeline::new();
/// let north = pipeline.apply(Create::of([1, 2]));
/// let south = pipeline.apply(Create::of([2]));
/// let all = north.apply(Flatten::with([&south]));
///
/// assert_eq!(all.apply(Sum::globally()).collect()?, [5]);
/// # Ok::<(), Error>(())
/// ```
///
/// The collections must belong to one pipeline and have the same windows.
#[must_use = "a transform does nothing until it is applied"]
pub struct Flatten<T> {
    others: Vec<Handle>,
    element: std::marker::PhantomData<T>,
}

impl<T: Element> Flatten<T> {
    /// Adds the elements of `others` to those of the input.
    pub fn with<'a>(others: impl IntoIterator<Item = &'a PCollection<T>>) -> Self {
        let mut flatten = Self {
            others: Vec::new(),
            element: std::marker::PhantomData,
        };
        for other in others {
            flatten.others.push(other.handle.clone());
        }
        flatten
    }
}

impl<T: Element> PTransform<PCollection<T>> for Flatten<T> {
    type Output = PCollection<T>;

    fn expand(self, input: PCollection<T>) -> PCollection<T> {
        PCollection::new(input.handle.union(&self.others))
    }
}
