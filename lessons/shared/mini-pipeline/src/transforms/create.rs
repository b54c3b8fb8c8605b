use std::sync::Arc;

use crate::runner::{Bundle, Context, Handle, Step, stateless};
use crate::{Element, PCollection, PTransform, Pipeline, Timestamp};

/// A source whose elements you list in the program.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let words = Pipeline::new().apply(Create::of(["to", "be"]));
/// assert_eq!(words.apply(Count::globally()).collect()?, [2]);
/// # Ok::<(), Error>(())
/// ```
#[must_use = "a transform does nothing until it is applied"]
pub struct Create<T> {
    elements: Vec<T>,
}

impl<T: Element> Create<T> {
    /// Takes the elements from an array, a `Vec`, a range or any other iterator.
    pub fn of(elements: impl IntoIterator<Item = T>) -> Self {
        let elements = elements.into_iter().collect();
        Self { elements }
    }
}

impl<T: Element> PTransform<Pipeline> for Create<T> {
    type Output = PCollection<T>;

    fn expand(self, pipeline: Pipeline) -> PCollection<T> {
        let listed = Listed(Arc::new(Bundle::of(self.elements)));
        PCollection::new(Handle::source(pipeline, stateless(Arc::new(listed))))
    }
}

struct Listed(Arc<Bundle>);

impl Step for Listed {
    fn advance(&self, _input: Timestamp, context: &Context) -> Timestamp {
        context.deal(&self.0);
        Timestamp::END_OF_INPUT
    }
}
