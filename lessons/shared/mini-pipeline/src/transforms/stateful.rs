use std::marker::PhantomData;
use std::sync::Arc;

use super::par_do::name_for;
use crate::runner::{Bundle, Cell, Context, Instance, StatefulPlan, by_key};
use crate::{Element, Emitter, Key, KeyValue, PCollection, PTransform, ParDo, Timers};

/// A [`DoFn`](crate::DoFn) for `(key, value)` pairs that has a state and timers for each key in
/// each window.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// struct Number;
///
/// impl StatefulDoFn<char, ()> for Number {
///     type State = u64;
///     type Output = (char, u64);
///
///     fn process_element(
///         &mut self,
///         (letter, ()): (char, ()),
///         seen: &mut u64,
///         _timers: &mut Timers,
///         out: &mut Emitter<(char, u64)>,
///     ) {
///         *seen += 1;
///         out.emit((letter, *seen));
///     }
/// }
///
/// let letters = Pipeline::new().apply(Create::of([('a', ()), ('a', ())]));
/// assert_eq!(letters.apply(ParDo::stateful(|| Number)).collect()?, [('a', 1), ('a', 2)]);
/// # Ok::<(), Error>(())
/// ```
///
/// A key's elements come one at a time, and in any order. The state, the timers and the output of
/// a bundle are committed together, or thrown away together if it fails. Fields are not, and a key
/// may move to another instance between two bundles.
///
/// When a window expires its state is dropped, and so is any element that comes for it later.
pub trait StatefulDoFn<K, V>: Send + 'static {
    /// What is remembered. It starts as its default, and takes no room while it equals that.
    type State: Element + Default + PartialEq;
    /// The type of what it emits.
    type Output: Element;

    /// Called once, before the instance's first bundle.
    fn setup(&mut self) {}

    /// Gets an element, with the state and the timers of its key and window.
    fn process_element(
        &mut self,
        element: (K, V),
        state: &mut Self::State,
        timers: &mut Timers,
        out: &mut Emitter<Self::Output>,
    );

    /// Called when the timer `name` fires. Its time is `out.timestamp()`, which the output gets too.
    fn on_timer(
        &mut self,
        _key: K,
        name: &str,
        _state: &mut Self::State,
        _timers: &mut Timers,
        _out: &mut Emitter<Self::Output>,
    ) {
        panic!("the timer {name:?} has fired, but this DoFn has no `on_timer`");
    }

    /// Called when the instance is no longer needed, unless its machine or the run fails first.
    fn teardown(&mut self) {}
}

/// The transform that [`ParDo::stateful`] returns.
#[must_use = "a transform does nothing until it is applied"]
pub struct WithState<Make>(Make);

impl ParDo<()> {
    /// Runs a [`StatefulDoFn`]. The runner calls `make` whenever it needs another instance.
    pub fn stateful<F, Make: Fn() -> F>(make: Make) -> WithState<Make> {
        WithState(make)
    }
}

impl<P: KeyValue<Key: Key>, F, Make> PTransform<PCollection<P>> for WithState<Make>
where
    F: StatefulDoFn<P::Key, P::Value>,
    Make: Fn() -> F + Send + Sync + 'static,
{
    type Output = PCollection<F::Output>;

    fn expand(self, input: PCollection<P>) -> Self::Output {
        crate::runner::learn_coder!(pair::<P::Key, P::Value>);
        let make = move || -> Box<dyn Instance> { Box::new(Typed((self.0)(), PhantomData::<P>)) };
        PCollection::new(input.handle.with_state(StatefulPlan {
            make: Arc::new(make),
            keys: by_key::<P, String>,
            #[cfg(feature = "portable")]
            state_coder: crate::runner::portable::ElementCoder::of::<F::State>,
        }))
    }

    fn name(&self) -> String {
        name_for(std::any::type_name::<F>())
    }
}

struct Typed<F, P>(F, PhantomData<P>);

impl<P: KeyValue, F: StatefulDoFn<P::Key, P::Value>> Instance for Typed<F, P> {
    fn setup(&mut self) {
        self.0.setup();
    }

    fn process(&mut self, bundle: Bundle, cells: &mut [Cell], cell_of: &[usize], at: &Context) {
        for_each(bundle, cells, cell_of, at, |pair: P, state, timers, out| {
            self.0.process_element(pair.into_pair(), state, timers, out);
        });
    }

    fn fire(&mut self, fired: Bundle, cells: &mut [Cell], cell_of: &[usize], at: &Context) {
        for_each(fired, cells, cell_of, at, |timer, state, timers, out| {
            let (key, name): (P::Key, String) = timer;
            self.0.on_timer(key, &name, state, timers, out);
        });
    }

    fn teardown(&mut self) {
        self.0.teardown();
    }
}

/// Calls `call` for each element, with the state and the timers of its cell.
fn for_each<T: Element, S: Element + Default + PartialEq, O: Element>(
    bundle: Bundle,
    cells: &mut [Cell],
    cell_of: &[usize],
    context: &Context,
    mut call: impl FnMut(T, &mut S, &mut Timers, &mut Emitter<O>),
) {
    let (mut position, default) = (0, S::default());
    Emitter::for_each_mut(bundle, context, |element, out| {
        let Cell { state, timers } = &mut cells[cell_of[position]];
        let held = state.get_or_insert_with(|| Bundle::of(vec![S::default()]));
        let value = &mut held.as_vec_mut::<S>()[0];
        call(element, value, timers, out);
        if *value == default {
            *state = None;
        }
        position += 1;
    });
}
