use crate::transform::short_name;
use crate::{Element, Emitter, PCollection, PTransform};

/// The work of a [`ParDo`]: it sees one element at a time, and emits any number for each.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// struct Repeat {
///     times: usize,
/// }
///
/// impl DoFn<char> for Repeat {
///     type Output = char;
///
///     fn process_element(&self, letter: char, out: &mut Emitter<char>) {
///         for _ in 0..self.times {
///             out.emit(letter);
///         }
///     }
/// }
///
/// let letters = Pipeline::new().apply(Create::of(['z']));
/// assert_eq!(letters.apply(ParDo::of(Repeat { times: 3 })).collect()?, ['z'; 3]);
/// # Ok::<(), Error>(())
/// ```
///
/// Workers call it in any order and at the same time, and again if a bundle fails. Its fields are
/// for settings. To change fields see [`LifecycleDoFn`](crate::LifecycleDoFn), and to remember
/// elements see [`StatefulDoFn`](crate::StatefulDoFn).
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a `DoFn` for `{Input}`",
    label = "this needs `impl DoFn<{Input}> for {Self}`",
    note = "for a closure, use `Map`, `FlatMap` or `Filter`"
)]
pub trait DoFn<Input>: Send + Sync + 'static {
    /// The type of what it emits.
    type Output: Element;

    /// Hands whatever comes of `element` to `out`.
    fn process_element(&self, element: Input, out: &mut Emitter<Self::Output>);
}

/// The general element-wise transform, of which `Map`, `FlatMap` and `Filter` are special cases.
///
/// ```
/// # use mini_pipeline::{*, prelude::*};
/// # struct Negate;
/// # impl DoFn<i32> for Negate {
/// #     type Output = i32;
/// #     fn process_element(&self, x: i32, out: &mut Emitter<i32>) { out.emit(-x) }
/// # }
/// let numbers = Pipeline::new().apply(Create::of([1, 2, 6]));
/// assert_eq!(numbers.apply(ParDo::of(Negate)).apply(Max::globally()).collect()?, [-1]);
/// # Ok::<(), Error>(())
/// ```
#[must_use = "a transform does nothing until it is applied"]
pub struct ParDo<F> {
    do_fn: F,
}

impl<F> ParDo<F> {
    /// Runs `do_fn` on every element.
    pub fn of(do_fn: F) -> Self {
        Self { do_fn }
    }
}

impl<T: Element, F: DoFn<T>> PTransform<PCollection<T>> for ParDo<F> {
    type Output = PCollection<F::Output>;

    fn expand(self, input: PCollection<T>) -> Self::Output {
        PCollection::new(input.handle.retried(Box::new(move |bundle, context| {
            Emitter::for_each(bundle, context, &|element, out| {
                self.do_fn.process_element(element, out);
            });
        })))
    }

    fn name(&self) -> String {
        name_for(std::any::type_name::<F>())
    }
}

pub(super) fn name_for(do_fn_type: &str) -> String {
    format!("ParDo({})", short_name(do_fn_type))
}
