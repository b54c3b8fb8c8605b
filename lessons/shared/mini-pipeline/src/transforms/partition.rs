use crate::{Element, PCollection, PTransform};

/// Splits a collection into a fixed number of parts. Each element goes to exactly one.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let numbers = Pipeline::new().apply(Create::of([4, 7]));
/// let parts = numbers.apply(Partition::of(2, |x: &usize| x % 2));
///
/// assert_eq!((parts[0].collect()?, parts[1].collect()?), (vec![4], vec![7]));
/// # Ok::<(), Error>(())
/// ```
#[must_use = "a transform does nothing until it is applied"]
pub struct Partition<F> {
    parts: usize,
    part_of: F,
}

impl<F> Partition<F> {
    /// `part_of` gives each element the index of its part, which must be below `parts`.
    pub fn of(parts: usize, part_of: F) -> Self {
        Self { parts, part_of }
    }
}

impl<T: Element, F> PTransform<PCollection<T>> for Partition<F>
where
    F: Fn(&T) -> usize + Send + Sync + 'static,
{
    type Output = Vec<PCollection<T>>;

    fn expand(self, input: PCollection<T>) -> Self::Output {
        let Self { parts, part_of } = self;
        let labelled = input.element_wise(move |element, out| match part_of(&element) {
            part if part < parts => out.emit((part, element)),
            part => out.context.fail(format!(
                "{element:?} was sent to part {part}, but there are {parts} parts, counted from 0"
            )),
        });
        let mut outputs = Vec::new();
        for wanted in 0..parts {
            outputs.push(labelled.element_wise(move |(part, element), out| {
                if part == wanted {
                    out.emit(element);
                }
            }));
        }
        outputs
    }
}
