use crate::runner::{Bundle, Context, positions_by_label};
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
        let split = move |bundle: Bundle, context: &Context| {
            let mut chosen = Vec::with_capacity(bundle.len());
            for element in bundle.as_slice() {
                chosen.push(part_of(element));
            }
            split_into_parts(&bundle, &chosen, parts, context)
        };
        let mut outputs = Vec::new();
        for part in input.handle.split(parts, Box::new(split)) {
            outputs.push(PCollection::new(part));
        }
        outputs
    }
}

/// A bundle for each part that was chosen, so that the work does not grow with the other parts.
fn split_into_parts(
    bundle: &Bundle,
    chosen: &[usize],
    parts: usize,
    context: &Context,
) -> Vec<(usize, Bundle)> {
    if let Some(position) = chosen.iter().position(|&part| part >= parts) {
        let (element, part) = (bundle.describe(position), chosen[position]);
        context.fail(format!(
            "{element} was sent to part {part}, but there are {parts} parts, counted from 0"
        ));
        return Vec::new();
    }
    let groups = positions_by_label(chosen).into_iter();
    Vec::from_iter(groups.map(|(part, positions)| (part, bundle.pick(&positions))))
}
