use crate::{Count, Key, PCollection, PTransform};

/// Keeps one of each element and drops its repeats. Under windows, it keeps one in each window.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let stations = Pipeline::new().apply(Create::of(["hut", "hut"]));
/// assert_eq!(stations.apply(Distinct::create()).collect()?, ["hut"]);
/// # Ok::<(), Error>(())
/// ```
///
/// It is a combine in which each element is its own key, so workers drop their own repeats before
/// anything crosses between them. Under a trigger, an element comes out in its first pane only.
#[must_use = "a transform does nothing until it is applied"]
pub struct Distinct(());

impl Distinct {
    /// The elements must be fit to be keys.
    pub fn create() -> Self {
        Self(())
    }
}

impl<T: Key> PTransform<PCollection<T>> for Distinct {
    type Output = PCollection<T>;

    fn expand(self, input: PCollection<T>) -> PCollection<T> {
        let counts = Count::per_element().expand(input);
        counts.element_wise(|(element, _), out| {
            if out.pane().is_none_or(|pane| pane.index == 0) {
                out.emit(element);
            }
        })
    }
}
