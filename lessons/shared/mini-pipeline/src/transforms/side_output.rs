use crate::runner::{Bundle, Context};
use crate::{DoFn, Element, PCollection, PTransform, ParDo};

/// An element that says which of a `ParDo`'s two outputs it is for. Their types may differ.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// struct Parse;
///
/// impl DoFn<&'static str> for Parse {
///     type Output = Tagged<i32, &'static str>;
///
///     fn process_element(&self, text: &'static str, out: &mut Emitter<Self::Output>) {
///         out.emit(text.parse().map_or(Tagged::Side(text), Tagged::Main));
///     }
/// }
///
/// let texts = Pipeline::new().apply(Create::of(["7", "seven"]));
/// let (numbers, rejects) = texts.apply(ParDo::of(Parse).with_side_output());
///
/// assert_eq!((numbers.collect()?, rejects.collect()?), (vec![7], vec!["seven"]));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tagged<M, S> {
    /// For the first output.
    Main(M),
    /// For the second.
    Side(S),
}

/// The transform that [`ParDo::with_side_output`] returns.
///
/// ```
/// # use mini_pipeline::{*, prelude::*};
/// # struct Sign;
/// # impl DoFn<i32> for Sign {
/// #     type Output = Tagged<i32, i32>;
/// #     fn process_element(&self, x: i32, out: &mut Emitter<Self::Output>) {
/// #         out.emit(if x < 0 { Tagged::Side(x) } else { Tagged::Main(x) })
/// #     }
/// # }
/// let numbers = Pipeline::new().apply(Create::of([1, 2, 6]));
/// let (_, negatives) = numbers.apply(ParDo::of(Sign).with_side_output());
/// assert_eq!(negatives.collect()?, []);
/// # Ok::<(), Error>(())
/// ```
#[must_use = "a transform does nothing until it is applied"]
pub struct WithSideOutput<F>(ParDo<F>);

impl<F> ParDo<F> {
    /// Gives two collections, for a `DoFn` that emits [`Tagged`] elements.
    pub fn with_side_output(self) -> WithSideOutput<F> {
        WithSideOutput(self)
    }
}

impl<T: Element, M: Element, S: Element, F> PTransform<PCollection<T>> for WithSideOutput<F>
where
    F: DoFn<T, Output = Tagged<M, S>>,
{
    type Output = (PCollection<M>, PCollection<S>);

    fn expand(self, input: PCollection<T>) -> Self::Output {
        let tagged = self.0.expand(input);
        let outputs = tagged.handle.split(2, Box::new(split_by_tag::<M, S>));
        let (main, side) = (outputs[0].clone(), outputs[1].clone());
        (PCollection::new(main), PCollection::new(side))
    }

    fn name(&self) -> String {
        self.0.name()
    }
}

fn split_by_tag<M: Element, S: Element>(mut tagged: Bundle, _: &Context) -> Vec<(usize, Bundle)> {
    let stamps = tagged.take_stamps();
    let (mut main, mut side) = (Vec::with_capacity(tagged.len()), Vec::new());
    let (mut main_positions, mut side_positions) = (Vec::with_capacity(tagged.len()), Vec::new());
    for element in tagged.into_vec::<Tagged<M, S>>() {
        let position = main.len() + side.len();
        match element {
            Tagged::Main(element) => {
                main.push(element);
                main_positions.push(position);
            }
            Tagged::Side(element) => {
                side.push(element);
                side_positions.push(position);
            }
        }
    }
    vec![
        (0, Bundle::of(main).stamped(stamps.pick(&main_positions))),
        (1, Bundle::of(side).stamped(stamps.pick(&side_positions))),
    ]
}
