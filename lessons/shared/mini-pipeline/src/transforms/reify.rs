use crate::{Element, PCollection, PTransform, Pane, Timestamp, Window};

/// Makes what the runner knows about each element part of the element, where code can read it.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let plain = Pipeline::new().apply(Create::of([7])).apply(Reify::windows());
/// let Windowed { value, window, pane, .. } = plain.collect()?[0];
///
/// assert_eq!((value, window, pane), (7, Window::GLOBAL, None));
/// # Ok::<(), Error>(())
/// ```
#[must_use = "a transform does nothing until it is applied"]
pub struct Reify(());

impl Reify {
    /// Wraps each element in a [`Windowed`].
    pub fn windows() -> Self {
        Self(())
    }
}

/// An element and its place in time, as [`Reify`] gives it.
///
/// ```
/// # use mini_pipeline::{*, prelude::*};
/// let numbers = Pipeline::new().apply(Create::of([1, 2, 6]));
/// let total = numbers.apply(Sum::globally()).apply(Reify::windows()).collect()?[0];
/// assert_eq!((total.value, total.timestamp), (9, Timestamp::MAX));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Windowed<T> {
    /// The element.
    pub value: T,
    /// When it happened.
    pub timestamp: Timestamp,
    /// The window that it is in.
    pub window: Window,
    /// Which of its window's results it is, if a windowed aggregation made it.
    pub pane: Option<Pane>,
}

impl<T: Element> PTransform<PCollection<T>> for Reify {
    type Output = PCollection<Windowed<T>>;

    fn expand(self, input: PCollection<T>) -> Self::Output {
        crate::runner::learn_coder!(windowed::<T>);
        input.element_wise(|value, out| {
            let (timestamp, window, pane) = (out.timestamp(), out.window(), out.pane());
            out.emit(Windowed {
                value,
                timestamp,
                window,
                pane,
            });
        })
    }
}
