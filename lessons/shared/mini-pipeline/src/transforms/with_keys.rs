use crate::{Element, Key, PCollection, PTransform};

/// Gives each element a key that is worked out from the element.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let words = Pipeline::new().apply(Create::of(["fog"]));
/// let by_length = words.apply(WithKeys::of(|word: &&str| word.len()));
///
/// assert_eq!(by_length.collect()?, [(3, "fog")]);
/// # Ok::<(), Error>(())
/// ```
#[must_use = "a transform does nothing until it is applied"]
pub struct WithKeys<F> {
    key_of: F,
}

impl<F> WithKeys<F> {
    /// Turns each element into `(key_of(&element), element)`.
    pub fn of<T, K>(key_of: F) -> Self
    where
        F: Fn(&T) -> K,
    {
        Self { key_of }
    }
}

impl<T: Element, K: Key, F> PTransform<PCollection<T>> for WithKeys<F>
where
    F: Fn(&T) -> K + Send + Sync + 'static,
{
    type Output = PCollection<(K, T)>;

    fn expand(self, input: PCollection<T>) -> Self::Output {
        crate::runner::learn_coder!(pair::<K, T>);
        input.element_wise(move |element, out| out.emit(((self.key_of)(&element), element)))
    }
}
