//! The element-wise step that also reads a view. It waits until the view is complete.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError, RwLock};

use super::step::PassOn;
use super::{Bundle, Context, Handle, Step, lock, stateless};
use crate::time::Shape;
use crate::{Element, Emitter, PCollection, Timestamp, View, Window};

impl<T: Element> PCollection<T> {
    /// Like `element_wise`, and `process` also gets to see the value of a view.
    pub(crate) fn element_wise_beside<S: Element, O: Element>(
        &self,
        view: &View<S>,
        process: impl Fn(T, &S, &mut Emitter<O>) + Send + Sync + 'static,
    ) -> PCollection<O> {
        let process = Arc::new(move |bundle, side: &Bundle, context: &Context| {
            let side = &side.as_slice::<S>()[0];
            Emitter::for_each(bundle, context, &|element, out| process(element, side, out));
        });
        PCollection::new(self.handle.beside(&view.values.handle, process))
    }
}

type ProcessBeside = Arc<dyn Fn(Bundle, &Bundle, &Context) + Send + Sync>;

impl Handle {
    fn beside(&self, side: &Handle, process: ProcessBeside) -> Self {
        let side_shape = side.windowing.shape;
        match (self.windowing.shape, side_shape) {
            (_, Shape::Sessions { .. }) => {
                return self.refuse("a side input cannot be in session windows");
            }
            (Shape::Global, Shape::Regular { .. }) => {
                return self.refuse("the side input has a value for each window, so the main input needs windows too");
            }
            _ => {}
        }
        // A step of its own, so that it differs from the main input even if both are one node.
        let side = side.then(stateless(Arc::new(PassOn)));
        let side_node = side.node;
        let start = move |workers| -> Arc<dyn Step> {
            Arc::new(WithSideInput {
                process: Arc::clone(&process),
                side_node,
                side_shape,
                values: RwLock::default(),
                waiting: (0..workers).map(|_| Mutex::default()).collect(),
            })
        };
        let output = self.join(&[side], Box::new(start));
        #[cfg(feature = "portable")]
        output.note_role(super::portable::Role::WithSideInput);
        output
    }
}

/// Holds its main input back until the side input is complete, and in a stream until the end.
struct WithSideInput {
    process: ProcessBeside,
    side_node: usize,
    side_shape: Shape,
    /// The view's value for each window. The global window's serves for those that have none.
    values: RwLock<BTreeMap<Window, Bundle>>,
    /// The bundles that each worker still has to process.
    waiting: Vec<Mutex<Vec<Bundle>>>,
}

impl WithSideInput {
    fn process_now(&self, bundle: Bundle, context: &Context) {
        let values = self.values.read().unwrap_or_else(PoisonError::into_inner);
        for (window, bundle) in self.by_side_window(bundle) {
            match values.get(&window).or(values.get(&Window::GLOBAL)) {
                Some(side) => (self.process)(bundle, side, context),
                None => context.fail(NO_VALUE.to_owned()),
            }
        }
    }

    /// Splits a bundle by the window of the side input that each element reads: the earliest one
    /// in which its own window ends.
    fn by_side_window(&self, bundle: Bundle) -> Vec<(Window, Bundle)> {
        if self.side_shape == Shape::Global {
            return vec![(Window::GLOBAL, bundle)];
        }
        let mut positions: BTreeMap<Window, Vec<usize>> = BTreeMap::new();
        for position in 0..bundle.len() {
            let ends_at = bundle.stamps.at(position).window.last_moment();
            let window = self.side_shape.windows_of(ends_at).next();
            positions
                .entry(window.unwrap_or(Window::GLOBAL))
                .or_default()
                .push(position);
        }
        Vec::from_iter(
            positions
                .into_iter()
                .map(|(window, positions)| (window, bundle.pick(&positions))),
        )
    }
}

impl Step for WithSideInput {
    fn side_input(&self) -> Option<usize> {
        Some(self.side_node)
    }

    fn process(&self, bundle: Bundle, context: &Context) {
        if context.sender == self.side_node {
            let mut values = self.values.write().unwrap_or_else(PoisonError::into_inner);
            for position in 0..bundle.len() {
                values.insert(bundle.stamps.at(position).window, bundle.pick(&[position]));
            }
        } else if bundle.len() > 0 {
            let run = context.run;
            match run.has_ended(self.side_node) && !run.node(context.node).is_stream {
                true => self.process_now(bundle, context),
                false => lock(&self.waiting[context.worker]).push(bundle),
            }
        }
    }

    fn advance(&self, watermark: Timestamp, context: &Context) -> Timestamp {
        if watermark < Timestamp::END_OF_INPUT {
            // The elements that wait here must not be late when they go on.
            return Timestamp::MIN;
        }
        let size = |bundles| {
            lock::<Vec<Bundle>>(bundles)
                .iter()
                .map(Bundle::len)
                .sum::<usize>()
        };
        context.on_each_worker(self.waiting.iter().map(size).sum(), &|context| {
            let waiting = std::mem::take(&mut *lock(&self.waiting[context.worker]));
            for bundle in waiting {
                self.process_now(bundle, context);
            }
        });
        watermark
    }
}

const NO_VALUE: &str = "its side input has no value, because the collection behind the view is \
    empty; give the combine a default";
