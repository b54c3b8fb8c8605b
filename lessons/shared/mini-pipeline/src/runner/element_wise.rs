//! The step behind `Map`, `Filter`, `ParDo` and the like: it takes one element at a time.

use std::sync::Arc;

use super::bundle::BUNDLE_SIZE;
use super::stamper::Stamper;
use super::{Bundle, Context, Handle, Step, stateless};
use crate::{Element, PCollection, Pane, Timestamp, Window};

impl<T: Element> PCollection<T> {
    /// Adds a step that looks at one element at a time and emits any number for each.
    pub(crate) fn element_wise<O: Element>(
        &self,
        process: impl Fn(T, &mut Emitter<O>) + Send + Sync + 'static,
    ) -> PCollection<O> {
        PCollection::new(self.handle.bundle_wise(Box::new(move |bundle, context| {
            Emitter::for_each(bundle, context, &process);
        })))
    }
}

/// Where a [`DoFn`](crate::DoFn) puts its output, and can ask about the element in hand.
///
/// ```
/// # use mini_pipeline::{*, prelude::*};
/// struct Twice;
///
/// impl DoFn<i32> for Twice {
///     type Output = i32;
///
///     fn process_element(&self, x: i32, out: &mut Emitter<i32>) {
///         out.emit(x);
///         out.emit(x);
///     }
/// }
///
/// let numbers = Pipeline::new().apply(Create::of([1, 2, 6]));
/// assert_eq!(numbers.apply(ParDo::of(Twice)).apply(Sum::globally()).collect()?, [18]);
/// # Ok::<(), Error>(())
/// ```
pub struct Emitter<'run, O> {
    emitted: Vec<O>,
    stamper: Stamper,
    pub(crate) context: &'run Context<'run>,
}

impl<O: Element> Emitter<'_, O> {
    pub(crate) fn for_each<T: Element>(
        mut bundle: Bundle,
        context: &Context,
        process: &dyn Fn(T, &mut Emitter<O>),
    ) {
        let mut emitter = Emitter {
            emitted: Vec::with_capacity(bundle.len()),
            stamper: Stamper::new(&mut bundle),
            context,
        };
        for element in bundle.into_vec() {
            process(element, &mut emitter);
            emitter.stamper.position += 1;
        }
        emitter.flush();
    }

    /// Like `for_each`, for a `DoFn` that changes as it goes.
    pub(crate) fn for_each_mut<T: Element>(
        bundle: Bundle,
        context: &Context,
        process: impl FnMut(T, &mut Emitter<O>),
    ) {
        let process = std::cell::RefCell::new(process);
        Self::for_each(bundle, context, &|element, out| {
            process.borrow_mut()(element, out)
        });
    }

    /// Adds an element to the output. It has the timestamp and window of the element in hand.
    pub fn emit(&mut self, element: O) {
        self.stamper.add_output();
        self.emitted.push(element);
        // One element may give millions, and those need not all be in memory at once.
        if self.emitted.len() > BUNDLE_SIZE {
            self.flush();
        }
    }

    /// Like [`emit`](Self::emit), with another timestamp. In a stream, one that is earlier than
    /// that of the element in hand fails the run.
    #[inline]
    pub fn emit_at(&mut self, element: O, timestamp: Timestamp) {
        self.stamper.move_output(self.emitted.len(), timestamp);
        self.emit(element);
    }

    /// When the element in hand happened.
    pub fn timestamp(&self) -> Timestamp {
        self.stamper.in_hand().timestamp
    }

    /// The window of the element in hand.
    pub fn window(&self) -> Window {
        self.stamper.in_hand().window
    }

    /// The pane of the element in hand, if a windowed aggregation made it.
    pub fn pane(&self) -> Option<Pane> {
        self.stamper.in_hand().pane
    }

    fn flush(&mut self) {
        let emitted = Bundle::of(std::mem::take(&mut self.emitted));
        self.stamper.send(emitted, self.context);
    }
}

pub(crate) type ProcessBundle = Box<dyn Fn(Bundle, &Context) + Send + Sync>;

impl Handle {
    /// Adds a step that keeps nothing from one bundle to the next.
    pub fn bundle_wise(&self, process: ProcessBundle) -> Self {
        self.then(stateless(Arc::new(BundleWise(process))))
    }
}

struct BundleWise(ProcessBundle);

impl Step for BundleWise {
    fn process(&self, bundle: Bundle, context: &Context) {
        (self.0)(bundle, context);
    }
}
