//! A combiner always returns a value, even where there is no answer. These say what the
//! transform makes of that value, so that `Min` can yield `i32` where `MinFn` gives `Option<i32>`.

use std::fmt::Display;

use crate::runner::Handle;
use crate::{Element, PCollection};

/// The last touch that a named aggregation gives to its combiner's output `O`.
///
/// ```
/// # use mini_pipeline::{Finish, OrDefault, OrNothing};
/// assert_eq!(OrNothing.finish(None::<i32>), Ok(None));
/// assert_eq!(OrDefault(7).finish(None), Ok(Some(7)));
/// ```
#[diagnostic::on_unimplemented(
    message = "the default must have the same type as the elements",
    note = "check the value that you gave to `with_default`"
)]
pub trait Finish<O>: Send + Sync + 'static {
    /// The type of the transform's results.
    type Output: Element;

    /// A result, no result, or the message that ends the run.
    fn finish(&self, output: O) -> Result<Option<Self::Output>, String>;
}

pub(super) fn finish_each<O: Element, Last: Finish<O>>(
    outputs: Handle,
    last_touch: Last,
) -> PCollection<Last::Output> {
    PCollection::new(outputs).element_wise(move |output, out| match last_touch.finish(output) {
        Ok(Some(result)) => out.emit(result),
        Ok(None) => {}
        Err(message) => out.context.fail(message),
    })
}

pub(super) fn finish_each_key<K: Element, O: Element, Last: Finish<O>>(
    outputs: Handle,
    last_touch: Last,
) -> PCollection<(K, Last::Output)> {
    crate::runner::learn_coder!(pair::<K, Last::Output>);
    PCollection::new(outputs).element_wise(move |(key, output), out| {
        match last_touch.finish(output) {
            Ok(Some(result)) => out.emit((key, result)),
            Ok(None) => {}
            Err(message) => out.context.fail(format!("for key {key:?}, {message}")),
        }
    })
}

/// A [`Finish`] that changes nothing.
///
/// ```
/// # use mini_pipeline::{*, prelude::*};
/// assert_eq!(AsIs.finish(7), Ok(Some(7)));
/// ```
pub struct AsIs;

impl<O: Element> Finish<O> for AsIs {
    type Output = O;

    fn finish(&self, output: O) -> Result<Option<O>, String> {
        Ok(Some(output))
    }
}

/// A [`Finish`] that turns an `Err` into the run's error.
///
/// ```
/// # use mini_pipeline::{*, prelude::*};
/// assert_eq!(OrFail.finish(Err::<i32, _>("too large")), Err("too large".to_owned()));
/// ```
pub struct OrFail;

impl<T: Element, E: Display> Finish<Result<T, E>> for OrFail {
    type Output = T;

    fn finish(&self, output: Result<T, E>) -> Result<Option<T>, String> {
        match output {
            Ok(value) => Ok(Some(value)),
            Err(error) => Err(error.to_string()),
        }
    }
}

/// A [`Finish`] that emits no element for `None`.
///
/// ```
/// # use mini_pipeline::{*, prelude::*};
/// assert_eq!(OrNothing.finish(Some(7)), Ok(Some(7)));
/// ```
pub struct OrNothing;

impl<T: Element> Finish<Option<T>> for OrNothing {
    type Output = T;

    fn finish(&self, output: Option<T>) -> Result<Option<T>, String> {
        Ok(output)
    }
}

/// A [`Finish`] that emits a value of your choice for `None`.
///
/// ```
/// # use mini_pipeline::{*, prelude::*};
/// assert_eq!(OrDefault(0).finish(Some(7)), Ok(Some(7)));
/// ```
pub struct OrDefault<T>(pub T);

impl<T: Element> Finish<Option<T>> for OrDefault<T> {
    type Output = T;

    fn finish(&self, output: Option<T>) -> Result<Option<T>, String> {
        Ok(output.or_else(|| Some(self.0.clone())))
    }
}
