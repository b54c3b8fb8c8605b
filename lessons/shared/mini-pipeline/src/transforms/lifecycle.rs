use std::marker::PhantomData;
use std::sync::Arc;

use super::par_do::name_for;
use crate::runner::{Bundle, Cell, Context, Instance, Stamp, Stamps};
use crate::{Counter, Distribution, Element, Emitter, PCollection, PTransform, ParDo};
use crate::{Timestamp, Window};

/// A [`DoFn`](crate::DoFn) whose fields may change, and which is told where bundles start and end.
///
/// Each worker makes an instance of its own, and gives it one bundle after another.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// struct SumOfBundle(i32);
///
/// impl LifecycleDoFn<i32> for SumOfBundle {
///     type Output = i32;
///
///     fn start_bundle(&mut self) {
///         self.0 = 0;
///     }
///
///     fn process_element(&mut self, number: i32, _out: &mut Emitter<i32>) {
///         self.0 += number;
///     }
///
///     fn finish_bundle(&mut self, out: &mut BundleEnd<i32>) {
///         out.emit(self.0, Timestamp::MIN, Window::GLOBAL);
///     }
/// }
///
/// let numbers = Pipeline::new().apply(Create::of(1..=10));
/// let sums = numbers.apply(ParDo::with_lifecycle(|| SumOfBundle(0)));
/// assert_eq!(sums.apply(Sum::globally()).collect()?, [55]);
/// # Ok::<(), Error>(())
/// ```
///
/// A bundle may fail at any point, even after `finish_bundle`, and is then given to this instance
/// or to another. Its output is thrown away, but what it did to fields or to the outside world
/// stays done. A committed bundle is never given out again, so leave none of its work in a field.
pub trait LifecycleDoFn<Input>: Send + 'static {
    /// The type of what it emits.
    type Output: Element;

    /// Called once, before the instance's first bundle. Open connections here.
    fn setup(&mut self) {}

    /// Called before each bundle.
    fn start_bundle(&mut self) {}

    /// Hands whatever comes of `element` to `out`.
    fn process_element(&mut self, element: Input, out: &mut Emitter<Self::Output>);

    /// Called after each bundle's last element, and before the bundle is committed.
    fn finish_bundle(&mut self, _out: &mut BundleEnd<Self::Output>) {}

    /// Called when the instance is no longer needed, unless its machine or the run fails first.
    fn teardown(&mut self) {}
}

/// Where [`finish_bundle`](LifecycleDoFn::finish_bundle) puts its output.
pub struct BundleEnd<'run, O> {
    emitted: Vec<O>,
    stamps: Vec<Stamp>,
    context: &'run Context<'run>,
}

impl<O> BundleEnd<'_, O> {
    /// Adds an element to the output. No element is in hand, so you say where in time it belongs.
    pub fn emit(&mut self, element: O, timestamp: Timestamp, window: Window) {
        self.emitted.push(element);
        self.stamps.push(Stamp {
            timestamp,
            window,
            pane: None,
        });
    }

    /// The counter of this name. See [`Metrics`](crate::Metrics).
    pub fn counter(&self, name: &'static str) -> Counter<'_> {
        Counter(name, self.context)
    }

    /// The distribution of this name. See [`Metrics`](crate::Metrics).
    pub fn distribution(&self, name: &'static str) -> Distribution<'_> {
        Distribution(name, self.context)
    }
}

/// The transform that [`ParDo::with_lifecycle`] returns.
#[must_use = "a transform does nothing until it is applied"]
pub struct WithLifecycle<Make>(Make);

impl ParDo<()> {
    /// Runs a [`LifecycleDoFn`]. The runner calls `make` whenever it needs another instance.
    pub fn with_lifecycle<F, Make: Fn() -> F>(make: Make) -> WithLifecycle<Make> {
        WithLifecycle(make)
    }
}

impl<T: Element, F: LifecycleDoFn<T>, Make> PTransform<PCollection<T>> for WithLifecycle<Make>
where
    Make: Fn() -> F + Send + Sync + 'static,
{
    type Output = PCollection<F::Output>;

    fn expand(self, input: PCollection<T>) -> Self::Output {
        let make = move || -> Box<dyn Instance> { Box::new(Typed((self.0)(), PhantomData::<T>)) };
        PCollection::new(input.handle.with_lifecycle(Arc::new(make)))
    }

    fn name(&self) -> String {
        name_for(std::any::type_name::<F>())
    }
}

struct Typed<F, T>(F, PhantomData<T>);

impl<T: Element, F: LifecycleDoFn<T>> Instance for Typed<F, T> {
    fn setup(&mut self) {
        self.0.setup();
    }

    fn start_bundle(&mut self) {
        self.0.start_bundle();
    }

    fn process(&mut self, bundle: Bundle, _: &mut [Cell], _: &[usize], context: &Context) {
        Emitter::for_each_mut(bundle, context, |element, out| {
            self.0.process_element(element, out);
        });
    }

    fn finish_bundle(&mut self, context: &Context) {
        let (emitted, stamps) = Default::default();
        let mut out = BundleEnd {
            emitted,
            stamps,
            context,
        };
        self.0.finish_bundle(&mut out);
        if !out.emitted.is_empty() {
            context.send(Bundle::of(out.emitted).stamped(Stamps::each(&out.stamps)));
        }
    }

    fn teardown(&mut self) {
        self.0.teardown();
    }
}
